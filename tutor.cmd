@rem What a person types. The launcher itself is in .codex, out of the agent's reach.
@"%~dp0.codex\tutor.cmd" %*
