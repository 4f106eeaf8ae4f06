add_library(fedprint_models SHARED)
fedprint_sources(fedprint_models .)
fedprint_optimise(fedprint_models 1)
target_link_libraries(fedprint_models PUBLIC fedprint_core $<TARGET_NAME_IF_EXISTS:fedprint_data> Qt6::Core Qt6::Gui
                                             Qt6::Network)

# Without these, a token is kept in memory only and a site list must name countries.
find_package(Qt6Keychain QUIET)
if(TARGET Qt6Keychain::Qt6Keychain)
    target_link_libraries(fedprint_models PRIVATE Qt6Keychain::Qt6Keychain)
    set_property(SOURCE services/token_store.cpp APPEND PROPERTY COMPILE_DEFINITIONS FEDPRINT_HAS_KEYCHAIN)
else()
    message(STATUS "QtKeychain was not found: building without the keychain")
endif()
find_path(FEDPRINT_GEOIP_INCLUDE GeoIP.h)
find_library(FEDPRINT_GEOIP_LIBRARY GeoIP)
if(FEDPRINT_GEOIP_INCLUDE AND FEDPRINT_GEOIP_LIBRARY)
    target_include_directories(fedprint_models SYSTEM PRIVATE ${FEDPRINT_GEOIP_INCLUDE})
    target_link_libraries(fedprint_models PRIVATE ${FEDPRINT_GEOIP_LIBRARY})
    set_property(SOURCE import/ip_location.cpp APPEND PROPERTY COMPILE_DEFINITIONS FEDPRINT_HAS_GEOIP)
else()
    message(STATUS "libGeoIP was not found: building without the location of IP addresses")
endif()

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.csv
     ${PROJECT_SOURCE_DIR}/resources/*.fedprint ${PROJECT_SOURCE_DIR}/resources/*.svg)
if(resources)
    qt_add_resources(fedprint_models resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
endif()
