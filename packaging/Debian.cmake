set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME monster-assets)
set(CPACK_PACKAGE_CONTACT
    "Monsterassets maintainers <maintainers@users.noreply.monsterassets.example>"
    CACHE STRING "The Debian package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "sprite-sheet packer that validates the art")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Packs 8-direction game art into sprite sheets, with a YAML manifest and a
C header. It finds clipped limbs, floating walks, swapped directions and
lookalikes, and says how to mend each. With Blender, it also renders the art
from models.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Debian's Blender only recommends the numpy that rendering needs.
set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_SUGGESTS "blender, python3-numpy, libcjson-dev")
# The module is a package of its own, so that those who use only PNG are spared OpenImageIO.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_NAME monster-assets)
if(TARGET mon_openimageio)
    string(APPEND CPACK_DEBIAN_UNSPECIFIED_PACKAGE_SUGGESTS ", monster-assets-openimageio")
    set(CPACK_DEBIAN_OPENIMAGEIO_PACKAGE_DEPENDS "monster-assets (= ${PROJECT_VERSION})")
    set(CPACK_DEBIAN_OPENIMAGEIO_DESCRIPTION
        "This module lets it read EXR, TGA, TIFF, PSD and other formats besides PNG.")
endif()
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/CompressManPages.cmake)
set(CPACK_SOURCE_GENERATOR TXZ)
set(CPACK_SOURCE_IGNORE_FILES "/[.]git/" "/build(-[^/]*)?/" "/__pycache__/")
include(CPack)
