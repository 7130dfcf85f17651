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
  exit /b 1
)

set "app=%root%app"
if exist "%app%\cairn.jar" goto run

rem Robocopy mirrors the sources, and its status tells whether any was added, changed or deleted.
set "app=%root%target\launcher"
robocopy "%root%." "%root%target\launcher-sources" /MIR /R:0 /XD target .git .idea docs "%root%client-app\src\test" /XF *.md *.hmap *.cairn *.cairn-* >nul
if errorlevel 1 if exist "%app%\built" del "%app%\built"
if exist "%app%\built" goto run
call :build >&2
if errorlevel 1 exit /b 1

:run
set "options=-Xlog:disable -Xlog:all=error,cds=off:stderr -XX:-UsePerfData -Dsun.misc.unsafe.memory.access=allow"

rem What QuickStart prepares suits one runtime and one jar, so its folder is named after both.
for %%j in ("%java%") do for %%a in ("%app%\cairn.jar") do set "stamp=%%~zj-%%~tj-%%~za"
set "stamp=%stamp:/=%"
set "quick=%app%\quick-start\%stamp::=%"
if not exist "%quick%" "%java%" -cp "%app%\cairn.jar" cairn.app.startup.QuickStart "%quick%" <nul >nul 2>&1
if exist "%quick%" set options=%options% "-Dorg.sqlite.lib.path=%quick%" "-Djava.library.path=%quick%"
if exist "%quick%\classes.jsa" set options=%options% "-XX:SharedArchiveFile=%quick%\classes.jsa"

if not "%~1"=="map" goto start

rem Only work on every tile repays the optimising compiler. The rest is mostly zlib, zstd and SQLite.
rem Where it runs, it is kept to the few loops that matter, each compiled once.
set "jit=-XX:-UseOnStackReplacement -XX:InlineSmallCode=800"
set "jit=%jit% -XX:Tier4InvocationThreshold=100000 -XX:Tier4MinInvocationThreshold=100 -XX:Tier4CompileThreshold=200000"
if not "%~2"=="render" if not "%~2"=="web" if not "%~2"=="search" set "jit=-XX:TieredStopAtLevel=1"
set "options=%options% %jit%"

:start
"%java%" %options% %CAIRN_OPTS% -jar "%app%\cairn.jar" %*
exit /b %errorlevel%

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
