find_package(PkgConfig REQUIRED)
pkg_check_modules(DataLibraries REQUIRED IMPORTED_TARGET libarchive libexif libjpeg libpng libtiff-4 libwebp libxxhash zlib)
find_path(FEDPRINT_STB_INCLUDE stb/stb_image.h REQUIRED)

add_library(fedprint_data SHARED)
fedprint_sources(fedprint_data .)
fedprint_optimise(fedprint_data 2)
target_include_directories(fedprint_data SYSTEM PRIVATE ${FEDPRINT_STB_INCLUDE})
target_link_libraries(fedprint_data PUBLIC fedprint_core PRIVATE PkgConfig::DataLibraries)
