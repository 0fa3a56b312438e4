@echo off
rem Double-click this file to serve gridreplay and open it in the browser.
setlocal
title gridreplay
pushd "%~dp0"
if not exist run.py goto packed

rem Each candidate is run, because the Microsoft Store's python.exe is there without Python.
rem "call" comes back even if the candidate is itself a batch file, as with pyenv.
set "probe=import sys; sys.exit(sys.hexversion < 0x030B0000)"
set "python=py -3"
call %python% -c "%probe%" <nul >nul 2>nul
if %errorlevel% equ 0 goto found
set "python=python"
call %python% -c "%probe%" <nul >nul 2>nul
if %errorlevel% neq 0 goto missing

:found
call %python% run.py start
if %errorlevel% neq 0 goto failed
popd
exit /b 0

rem cmd.exe decodes each line in the console's code page. Save this file as CP949, which Korean
rem Windows reads as it is: with UTF-8 and chcp 65001, Wine garbles the Hangul.
:missing
chcp 949 >nul 2>nul
echo Python 3.11 or later was not found.
echo Install it from https://www.python.org/downloads/ and double-click this file again.
echo If the installer offers "Add python.exe to PATH", tick it.
echo.
echo Python 3.11 이상을 찾지 못했습니다.
echo https://www.python.org/downloads/ 에서 Python을 설치한 뒤 이 파일을 다시 더블클릭하세요.
echo 설치 화면에 "Add python.exe to PATH"가 보이면 체크하세요.
goto failed

:packed
chcp 949 >nul 2>nul
echo Unpack the ZIP file first: right-click it and choose "Extract All".
echo Then double-click start.cmd in the scripts folder of the new folder.
echo.
echo 먼저 ZIP 파일을 마우스 오른쪽 버튼으로 눌러 "압축 풀기"를 고르세요.
echo 그런 다음 새로 생긴 폴더의 scripts 폴더에서 start.cmd를 더블클릭하세요.

:failed
popd
echo.
pause
exit /b 1
