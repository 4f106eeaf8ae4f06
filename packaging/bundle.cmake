# Packs a build into a folder that needs only glibc: cmake -DBUILD=… -DENVIRONMENT=… -DOUTPUT=… -P bundle.cmake
# ENVIRONMENT is the conda environment that BUILD was made in. `./build.sh bundle` runs this.
cmake_minimum_required(VERSION 3.25)
cmake_policy(VERSION ${CMAKE_VERSION}) # The environment pins it.
set(CMAKE_EXECUTE_PROCESS_COMMAND_ERROR_IS_FATAL ANY)

load_cache(${BUILD} READ_WITH_PREFIX "" CMAKE_PROJECT_VERSION CMAKE_OBJDUMP CMAKE_STRIP)
cmake_host_system_information(RESULT processor QUERY OS_PLATFORM)
set(name fedprint-${CMAKE_PROJECT_VERSION}-linux-${processor})
set(bundle ${BUILD}/bundle/${name})
set(libraries ${bundle}/lib/fedprint)
set(licences ${bundle}/share/licences)
file(REAL_PATH ${ENVIRONMENT} ENVIRONMENT)

file(REMOVE_RECURSE ${BUILD}/bundle)
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${bundle} --strip OUTPUT_QUIET)
file(RENAME ${bundle}/bin ${bundle}/libexec)
file(MAKE_DIRECTORY ${bundle}/bin)
foreach(program fedprint fedprint-cli)
    file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/launcher.sh ${bundle}/bin/${program})
endforeach()
file(WRITE ${bundle}/libexec/qt.conf
     "[Paths]\nPrefix = ..\nPlugins = lib/fedprint/qt6/plugins\nTranslations = share/qt6/translations\n")

# Fedprint draws without OpenGL, so the plugins that would load a graphics driver stay out.
set(plugins
    platforms/libqxcb platforms/libqwayland platforms/libqoffscreen
    wayland-shell-integration/libxdg-shell wayland-decoration-client/libbradient
    platforminputcontexts/libcomposeplatforminputcontextplugin platforminputcontexts/libibusplatforminputcontextplugin
    platformthemes/libqxdgdesktopportal iconengines/libqsvgicon imageformats/libqsvg imageformats/libqjpeg
    tls/libqopensslbackend)
list(TRANSFORM plugins REPLACE ".+" "${ENVIRONMENT}/lib/qt6/plugins/\\0.so")
file(GLOB programs ${bundle}/libexec/fedprint*)
file(GLOB own_libraries ${libraries}/*.so)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} LIBRARIES ${own_libraries} MODULES ${plugins}
     RESOLVED_DEPENDENCIES_VAR needed
     PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|m|pthread|resolv|rt|util)\\.so" "^libfedprint_")
execute_process(COMMAND patchelf --force-rpath --set-rpath "$ORIGIN/../lib/fedprint" ${programs})
execute_process(COMMAND patchelf --force-rpath --set-rpath "$ORIGIN" ${own_libraries})

# Conda's records say which package each file is from, and where that package lies unpacked.
file(GLOB records ${ENVIRONMENT}/conda-meta/*.json)
foreach(record IN LISTS records)
    file(READ ${record} json)
    string(JSON package GET "${json}" name)
    list(APPEND packages ${package})
    foreach(field files version build license extracted_package_dir)
        string(JSON ${package}_${field} ERROR_VARIABLE absent GET "${json}" ${field})
    endforeach()
endforeach()

# Copies a file of the environment as its package has it. The installed one would name this computer's folders.
function(take file target)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${ENVIRONMENT} OUTPUT_VARIABLE relative)
    foreach(package IN LISTS packages)
        string(FIND "${${package}_files}" "\"${relative}\"" place)
        if(place GREATER -1)
            cmake_path(GET target PARENT_PATH folder)
            file(MAKE_DIRECTORY ${folder})
            file(COPY_FILE ${${package}_extracted_package_dir}/${relative} ${target})
            set(used ${used} ${package} PARENT_SCOPE)
            return()
        endif()
    endforeach()
    message(FATAL_ERROR "${file} is needed, but is from no package of the environment.")
endfunction()

foreach(library IN LISTS needed plugins)
    cmake_path(NORMAL_PATH library)
    file(REAL_PATH ${library} file)
    string(REPLACE ${ENVIRONMENT}/lib ${libraries} target ${file})
    if(NOT EXISTS ${target} OR target STREQUAL file)
        take(${file} ${target})
        execute_process(COMMAND ${CMAKE_STRIP} --strip-unneeded ${target})
    endif()
    cmake_path(GET library FILENAME alias)
    cmake_path(GET file FILENAME real_name)
    if(NOT alias STREQUAL real_name)
        file(CREATE_LINK ${real_name} ${libraries}/${alias} SYMBOLIC)
    endif()
endforeach()

# Qt's own texts, and the tables that turn a dead key and a letter into an accented one.
file(GLOB data RELATIVE ${ENVIRONMENT} ${ENVIRONMENT}/share/X11/locale/*/Compose
     ${ENVIRONMENT}/share/X11/locale/compose.dir ${ENVIRONMENT}/share/X11/locale/locale.alias)
foreach(file IN LISTS data ITEMS share/qt6/translations/qtbase_de.qm share/qt6/translations/qtbase_fr.qm)
    take(${ENVIRONMENT}/${file} ${bundle}/${file})
endforeach()

# The fonts and the dataset are not on conda-forge.
set(fonts opentype/inter/Inter-Regular.otf opentype/inter/Inter-Italic.otf opentype/inter/Inter-Medium.otf
          opentype/inter/Inter-SemiBold.otf opentype/inter/Inter-Bold.otf truetype/dejavu/DejaVuSans.ttf
          truetype/dejavu/DejaVuSans-Bold.ttf truetype/dejavu/DejaVuSansMono.ttf)
list(TRANSFORM fonts PREPEND /usr/share/fonts/)
file(COPY ${fonts} ${CMAKE_CURRENT_LIST_DIR}/fonts.conf DESTINATION ${bundle}/share/fonts)
file(COPY /usr/share/datasets/fashion-mnist DESTINATION ${bundle}/share/datasets)
foreach(package dataset-fashion-mnist fonts-inter fonts-dejavu-core)
    file(COPY /usr/share/doc/${package}/copyright DESTINATION ${licences}/${package})
endforeach()
file(COPY /usr/share/common-licenses/Apache-2.0 DESTINATION ${licences}/fonts-inter)

# The JSON library is compiled in. FreeType's library has its licence in another package.
list(APPEND used nlohmann_json)
set(libfreetype6_extracted_package_dir ${freetype_extracted_package_dir})
list(REMOVE_DUPLICATES used)
list(SORT used)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/../LICENSE DESTINATION ${licences}/fedprint)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/../resources/icons/bootstrap/LICENSE DESTINATION ${licences}/bootstrap-icons)
file(WRITE ${licences}/packages.txt
     "Fedprint is under the GPL, version 3 only, whose text is in fedprint/. The libraries are these conda-forge\n"
     "packages, stripped but otherwise unchanged. Each folder has the licence, and the recipe that names the source.\n\n")
foreach(package IN LISTS used)
    set(unpacked ${${package}_extracted_package_dir})
    file(GLOB texts ${unpacked}/info/licenses/* ${unpacked}/share/licenses/*)
    if(NOT texts)
        message(FATAL_ERROR "${package} would be bundled without its licence.")
    endif()
    file(COPY ${texts} ${unpacked}/info/recipe DESTINATION ${licences}/${package})
    file(APPEND ${licences}/packages.txt "${package} ${${package}_version} ${${package}_build}: ${${package}_license}\n")
endforeach()

# The newest glibc symbol that anything asks for is the oldest glibc that the bundle runs on.
file(GLOB_RECURSE binaries ${libraries}/*.so*)
execute_process(COMMAND ${CMAKE_OBJDUMP} --private-headers ${programs} ${binaries} OUTPUT_VARIABLE headers)
string(REGEX MATCHALL "GLIBC_[0-9.]+" versions "${headers}")
list(SORT versions COMPARE NATURAL)
list(GET versions -1 glibc)
string(REPLACE GLIBC_ "" glibc ${glibc})
file(WRITE ${bundle}/README.txt
     "Fedprint ${CMAKE_PROJECT_VERSION} for Linux on ${processor}, with glibc ${glibc} or later.\n\n"
     "bin/fedprint opens the window, and bin/fedprint-cli is the command line. Nothing needs installing.\n"
     "The manual starts at share/doc/fedprint/README.md, and the licences are in share/licences.\n")

if(NOT DEFINED ENV{ZSTD_CLEVEL})
    set(ENV{ZSTD_CLEVEL} 19)
endif()
file(MAKE_DIRECTORY ${OUTPUT})
set(archive ${OUTPUT}/${name}.tar.zst)
message("Compressing at level $ENV{ZSTD_CLEVEL}. A lower ZSTD_CLEVEL is quicker.")
execute_process(COMMAND tar --create --sort=name --owner=0 --group=0 --mode=go-w --directory ${BUILD}/bundle ${name}
                COMMAND zstd --quiet --force --long=27 --threads=0 -o ${archive})
file(SIZE ${archive} bytes)
math(EXPR megabytes "(${bytes} + 500000) / 1000000")
message("${archive}: ${megabytes} MB, for glibc ${glibc} or later")
