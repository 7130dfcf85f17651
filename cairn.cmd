@echo off
rem Runs Cairn from a distribution, or from a checkout after building whatever is out of date.
rem JAVA_HOME picks the Java runtime, and CAIRN_OPTS adds options to it.
setlocal DisableDelayedExpansion
set "root=%~dp0"

set "java=java.exe"
for %%j in (java.exe) do set "java=%%~$PATH:j"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if not exist "%java%" (
  >&2 echo cairn: no Java was found. Install Java 17 or newer, or set JAVA_HOME.
  goto failed
)

set "app=%root%app"
if exist "%app%\cairn.jar" goto run

rem Robocopy mirrors the sources, and its status tells whether any was added, changed or deleted.
set "app=%root%target\launcher"
robocopy "%root%." "%root%target\launcher-sources" /MIR /R:0 /XD target .git .idea docs "%root%client-app\src\test" /XF *.md *.hmap *.cairn *.cairn-* >nul
if errorlevel 1 if exist "%app%\built" del "%app%\built"
if exist "%app%\built" goto run
call :require_java_17
if errorlevel 1 goto failed
call :build >&2
if errorlevel 1 goto failed

:run
set "options=-Xlog:disable -Xlog:all=error,cds=off:stderr -XX:-UsePerfData -Dsun.misc.unsafe.memory.access=allow"

rem What QuickStart prepares suits one runtime and one jar, so its folder is named after both.
for %%j in ("%java%") do for %%a in ("%app%\cairn.jar") do set "stamp=%%~zj-%%~tj-%%~za"
set "stamp=%stamp:/=%"
set "quick=%app%\quick-start\%stamp::=%"
if exist "%quick%" goto prepared
call :require_java_17
if errorlevel 1 goto failed
"%java%" -cp "%app%\cairn.jar" cairn.app.startup.QuickStart "%quick%" <nul >nul 2>&1

:prepared
if exist "%quick%" set options=%options% "-Dorg.sqlite.lib.path=%quick%" "-Djava.library.path=%quick%"
if exist "%quick%\classes.jsa" set options=%options% "-XX:SharedArchiveFile=%quick%\classes.jsa"

rem Only work on every tile repays the optimising compiler. The rest is mostly zlib, zstd and SQLite.
if "%~1"=="map" if not "%~2"=="render" if not "%~2"=="web" if not "%~2"=="route" set options=%options% -XX:TieredStopAtLevel=1

rem Cairn writes UTF-8. The console's own code page comes back afterwards; some languages end its number with a dot.
set "page="
for /f "tokens=2 delims=:." %%p in ('chcp') do set "page=%%p"
chcp 65001 <nul >nul
"%java%" %options% %CAIRN_OPTS% -jar "%app%\cairn.jar" %*
set "status=%errorlevel%"
if defined page chcp %page% <nul >nul
if "%status%"=="0" exit /b 0
goto stopped

:failed
set "status=1"

:stopped
rem After a double click there are no arguments, and the console would close before its message could be read.
if "%~1"=="" pause
exit /b %status%

rem Called only before work that a new runtime needs anyway, since it costs a start of the JVM.
rem Java 17 was the first to know the option.
:require_java_17
"%java%" -Xlog:async -version >nul 2>&1
if not errorlevel 1 exit /b 0
>&2 echo cairn: Java 17 or newer is needed, and "%java%" says:
"%java%" -version
>&2 echo Install a newer Java, which can stay beside the game's, and set JAVA_HOME to its folder.
exit /b 1

:build
echo Building Cairn...
if exist "%app%" rmdir /s /q "%app%"
if exist "%app%" (
  echo cairn: cannot rebuild while another Cairn from this checkout is running.
  exit /b 1
)
if exist "%root%client-app\target\quick\lib" rmdir /s /q "%root%client-app\target\quick\lib"
call "%root%mvnw.cmd" --batch-mode --quiet --file "%root%pom.xml" -Dquick -Plauncher package <nul
if errorlevel 1 exit /b 1
mkdir "%app%"
move "%root%client-app\target\quick\lib" "%app%\lib" >nul || exit /b 1
move "%root%client-app\target\quick\cairn.jar" "%app%" >nul || exit /b 1
type nul >"%app%\built"
exit /b 0
