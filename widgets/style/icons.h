#pragma once

#include <QIcon>

namespace fedprint
{

/// One of the icons in resources/icons/bootstrap, by its file's name, in the text colour of the theme in use.
QIcon themedIcon(const QString& name);

// Faint marks for the end of a text field.
QIcon dropDownIcon();
QIcon crossIcon();

} // namespace fedprint
