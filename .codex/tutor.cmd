@echo off
rem Runs the binary in .codex\bin that matches .codex\VERSION and this platform.
rem
rem Paths stay in quotes and out of bracketed blocks, since a folder may be named
rem "Ivan (DZ) & Co". The file is ASCII, which every code page reads alike.
setlocal EnableExtensions DisableDelayedExpansion
set "tutor_home=%~dp0"
for /f "usebackq" %%v in ("%tutor_home%VERSION") do set "tutor_name=tutor-%%v-windows"
set "tutor_machine=amd64"
if /i "%PROCESSOR_ARCHITECTURE%"=="ARM64" set "tutor_machine=arm64"

rem Windows on ARM also runs the Intel binary, should that be the one at hand.
set "tutor_binary=%tutor_home%bin\%tutor_name%-%tutor_machine%.exe"
if not exist "%tutor_binary%" if exist "%tutor_home%bin\%tutor_name%-amd64.exe" set "tutor_binary=%tutor_home%bin\%tutor_name%-amd64.exe"
if exist "%tutor_binary%" goto run

rem Only a session's start may keep the student waiting or use the network.
if "%~1"=="hook" if not "%~2"=="session-start" exit /b 0

set "tutor_problem=install_failed"
"%SystemRoot%\System32\WindowsPowerShell\v1.0\powershell.exe" -NoProfile -NonInteractive -ExecutionPolicy Bypass -File "%tutor_home%launcher\install.ps1" "%tutor_name%-%tutor_machine%.exe" <nul 1>&2
if "%errorlevel%"=="3" set "tutor_problem=not_installed"
if exist "%tutor_binary%" goto run
"%tutor_home%launcher\explain.cmd" %*

:run
if "%~1"=="hook" goto hook
rem One line, because cmd reads this file as it goes and self-update replaces it.
"%tutor_binary%" %* & setlocal EnableDelayedExpansion & exit /b !errorlevel!

:hook
rem A crash exits 2, which a host would take for a block.
"%tutor_binary%" %*
if not "%errorlevel%"=="0" exit /b 1
exit /b 0
