#!/bin/sh
# The bundle's bin/fedprint and bin/fedprint-cli. Its libraries have no other way to be told where their data is.
self=$(readlink -f "$0")
bundle=${self%/bin/*}
export FONTCONFIG_FILE="$bundle/share/fonts/fonts.conf" FONTCONFIG_PATH=/etc/fonts XLOCALEDIR="$bundle/share/X11/locale"
# Plugins of the desktop's own Qt would not fit this one.
unset QT_PLUGIN_PATH QT_QPA_PLATFORM_PLUGIN_PATH
exec "$bundle/libexec/${self##*/}" "$@"
