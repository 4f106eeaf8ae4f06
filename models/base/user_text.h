#pragma once

#include "simulation/base/user_text.h"

#include <QString>

// The functions of simulation/base/user_text.h for Qt's strings.
namespace fedprint
{

/// A user's name, isolated() for a sentence or a label.
inline QString shownName(const std::string& name)
{
    return QString::fromStdString(isolated(name));
}

inline QString shownName(const QString& name)
{
    return shownName(name.toStdString());
}

inline QString withoutControls(const QString& text, std::string_view kept = {})
{
    return QString::fromStdString(withoutControls(text.toStdString(), kept));
}

} // namespace fedprint
