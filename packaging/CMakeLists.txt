# Installation and the Debian package.
install(TARGETS fedprint fedprint-cli RUNTIME DESTINATION bin)
install(TARGETS fedprint_core fedprint_data fedprint_engine fedprint_models fedprint_widgets
        LIBRARY DESTINATION lib/fedprint)
set(resources ${PROJECT_SOURCE_DIR}/resources)
install(FILES ${resources}/desktop/fedprint.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${resources}/desktop/fedprint.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${resources}/icons/fedprint.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fedprint)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/fedprint)
# The tables are built in; these copies keep them readable, as the ODbL asks.
install(DIRECTORY ${resources}/catalogues DESTINATION ${CMAKE_INSTALL_DATADIR}/fedprint)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME fedprint)
set(CPACK_PACKAGE_CONTACT "The Fedprint project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Emissions, accuracy and trust of federated learning")
set(CPACK_PACKAGE_DESCRIPTION
    "Simulates a federated-learning deployment, prices its emissions, scores its\ntrustworthiness and shows which change helps most.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What scanning the libraries misses: plugins, the fast BLAS and data.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, libopenblas0-openmp, dataset-fashion-mnist, fonts-inter, fonts-dejavu-core, shared-mime-info, geoip-database")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland, libsecret-1-0, ca-certificates")
include(CPack)
