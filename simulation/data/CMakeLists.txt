find_package(PkgConfig REQUIRED)
pkg_check_modules(DataLibraries REQUIRED IMPORTED_TARGET libarchive libexif libjpeg libpng libtiff-4 libwebp libxxhash zlib)

add_library(fedprint_data SHARED)
fedprint_sources(fedprint_data .)
fedprint_optimise(fedprint_data 2)
# The same files must give the same samples on processors with and without fused multiply-adds.
target_compile_options(fedprint_data PRIVATE -ffp-contract=off)
target_link_libraries(fedprint_data PUBLIC fedprint_core PRIVATE PkgConfig::DataLibraries)
