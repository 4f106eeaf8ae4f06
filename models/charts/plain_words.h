#pragma once

#include <QString>

namespace fedprint
{

/// The text with each setting's key replaced by the name that the window gives it, for those who type no commands.
QString withSettingNames(const QString& text);

/// For a message that is shown beside its own field.
QString withoutLeadingKey(const QString& message);

} // namespace fedprint
