# The licence texts of what is linked into the library, as the system's packages give them.

set(notices "Notices of the projects whose code is in bregkern.")
file(GLOB notice_files /usr/share/doc/libopenblas-serial-dev/copyright /usr/share/doc/libeigen3-dev/copyright
  /usr/share/doc/libspectra-dev/copyright /usr/share/doc/libhwy-dev/copyright /usr/share/doc/libnanoflann-dev/copyright
  /usr/share/common-licenses/Apache-2.0 /usr/share/common-licenses/MPL-2.0)
foreach(notice_file ${notice_files})
  file(READ ${notice_file} notice)
  string(APPEND notices "\n\n${notice}")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/THIRD-PARTY-NOTICES.txt "${notices}")
install(FILES LICENSE ${PROJECT_BINARY_DIR}/THIRD-PARTY-NOTICES.txt TYPE DOC)
