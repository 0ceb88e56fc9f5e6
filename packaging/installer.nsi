; The Windows installer, for one user and with no administrator. packaging/installer.py compiles it.

!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode  ; all that NSIS's own download has
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define NAME "kmeans-gui"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define CLASSES "Software\Classes"
!define PROJECT_TYPE "${NAME}.project"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define OLDEST_BUILD 17763  ; Windows 10, version 1809, which Qt needs

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON "${BUNDLE}\${NAME}.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language chooses among these, and the first serves for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

!macro Words id english simplified traditional
    LangString ${id} ${LANG_ENGLISH} "${english}"
    LangString ${id} ${LANG_SIMPCHINESE} "${simplified}"
    LangString ${id} ${LANG_TRADCHINESE} "${traditional}"
!macroend
!insertmacro Words Project "${NAME} project" "${NAME} 项目" "${NAME} 專案"
!insertmacro Words TooOld \
    "${NAME} needs 64-bit Windows 10 (version 1809) or later." \
    "${NAME} 需要 64 位的 Windows 10（1809 版）或更新的系统。" \
    "${NAME} 需要 64 位元的 Windows 10（1809 版）或更新的系統。"
!insertmacro Words StillOpen \
    "${NAME} is still open. Save your work, close it, and try again." \
    "${NAME} 仍在运行。请先保存并关闭它，然后重试。" \
    "${NAME} 仍在執行。請先儲存並關閉它，然後重試。"
!insertmacro Words Unwritable \
    "You don't have permission to write to this folder. Choose another." \
    "您没有写入此文件夹的权限，请另选一个。" \
    "您沒有寫入此資料夾的權限，請另選一個。"

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"  ; that file types have changed
!macroend

Function .onInit
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Function CheckFolder
    ClearErrors
    CreateDirectory "$INSTDIR"
    GetTempFileName $0 "$INSTDIR"
    ${If} ${Errors}
        MessageBox MB_ICONEXCLAMATION "$(Unwritable)" /SD IDOK
        Abort
    ${EndIf}
    Delete $0
FunctionEnd

; Libraries left by another version could be loaded in place of this one's.
Function RemoveOldVersion
    ReadRegStr $1 HKCU "${LISTING}" InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\uninstall.exe"
        !insertmacro WaitUntilClosed "$1\${NAME}.exe"
        ExecWait '"$1\uninstall.exe" /S _?=$1'
        Delete "$1\uninstall.exe"
        ${If} $1 != $INSTDIR
            RMDir $1
        ${EndIf}
    ${EndIf}
FunctionEnd

Section
    Call CheckFolder
    Call RemoveOldVersion
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS"  ; where the program starts, so that nobody saves into its own folder
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\.kmeans" "" "${PROJECT_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${PROJECT_TYPE}" "" "$(Project)"
    WriteRegStr HKCU "${CLASSES}\${PROJECT_TYPE}\DefaultIcon" "" "$INSTDIR\${NAME}.ico"
    WriteRegStr HKCU "${CLASSES}\${PROJECT_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro TellExplorer

    WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

; Preferences and autosaves stay.
Section Uninstall
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    RMDir /r "$LOCALAPPDATA\${NAME}\Cache"
    Delete "$SMPROGRAMS\${NAME}.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.kmeans" ""
    ${If} $0 == "${PROJECT_TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.kmeans"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${PROJECT_TYPE}"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro TellExplorer
SectionEnd
