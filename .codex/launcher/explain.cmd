@echo off
rem Says why there is no binary: as hook output, as JSON or as text. tutor.cmd
rem passes its arguments on and names the reason in tutor_problem.
setlocal EnableExtensions DisableDelayedExpansion
set "messages=%~dp0messages"
set "language=ru"
set "form=txt"
if exist "%~dp0..\..\STUDENT.md" for /f "usebackq tokens=1,2" %%a in ("%~dp0..\..\STUDENT.md") do if "%%a"=="language:" set "language=%%~b"
if not "%TUTOR_LANG%"=="" set "language=%TUTOR_LANG%"
if "%~1"=="hook" set "form=hook.json"

:arguments
if "%~1"=="--lang" set "language=%~2"
if "%~1"=="--json" if "%form%"=="txt" set "form=json"
shift
if not "%~1"=="" goto arguments

if not defined language set "language=ru"
if /i "%language:~0,2%"=="en" (set "language=en") else set "language=ru"
set "message=%messages%\%tutor_problem%.%language%.%form%"
if "%form%"=="txt" goto text
type "%message%"
if "%form%"=="json" exit /b 1
exit /b 0

:text
rem A console shows the file's bytes in its own code page.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "page=%%p"
chcp 65001 <nul >nul
type "%message%" 1>&2
chcp %page% <nul >nul
exit /b 1
