#pragma once

#include <QString>

#include <exception>

namespace fedprint
{

/// An exception in words for the user.
QString problemText(const std::exception& error);

/// Names the application for its stored preferences, and routes the simulation's texts through Qt's translators.
/// Call once the application object exists, before anything else.
void setUpApplication();

/// Translates all later texts into `de` or `fr` and formats numbers on screen to match; any other code leaves them in
/// English, and an empty one follows the system. Call before the first text is made: tables keep their labels.
void installLanguage(const QString& code);

} // namespace fedprint
