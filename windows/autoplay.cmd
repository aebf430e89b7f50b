@echo off
setlocal DisableDelayedExpansion
title autoplay
if not exist "%~dp0app\node.exe" goto packed

rem adb may lie beside this file, or in Google's download as Windows unpacks it.
set "PATH=%~dp0;%~dp0platform-tools;%~dp0platform-tools-latest-windows\platform-tools;%PATH%"
set "PATH=%PATH%;%USERPROFILE%\Downloads\platform-tools-latest-windows\platform-tools"
set "AUTOPLAY_FOLDER=%~dp0"
set "AUTOPLAY_COMMAND="
if "%~1"=="" set "AUTOPLAY_COMMAND=ui"
"%~dp0app\node.exe" "%~dp0app\dist\cli\main.js" %AUTOPLAY_COMMAND% %*
set "AUTOPLAY_EXIT=%errorlevel%"
if "%AUTOPLAY_EXIT%"=="0" exit /b 0
if "%AUTOPLAY_EXIT%"=="130" exit /b 130

rem Keep the error in view, unless there is no keyboard to wait for. A Node that cannot start also waits.
"%~dp0app\node.exe" -e "process.exitCode = require('tty').isatty(0) ? 0 : 77"
if not "%errorlevel%"=="77" pause 1>&2
exit /b %AUTOPLAY_EXIT%

rem Explorer takes this file alone out of a zip. Chinese comes last, after the code page is set.
:packed
chcp 65001 >nul
echo Unpack the whole zip first: right-click it and choose Extract All. Then start autoplay.cmd there.
echo 请先解压整个压缩包：右键点击它，选择“全部解压缩”，再双击解压出来的 autoplay.cmd。
pause
exit /b 2
