#pragma once

namespace fedprint
{

/// Names the application for its stored preferences, and routes the simulation's texts through Qt's translators.
/// Call once the application object exists, before anything else.
void setUpApplication();

} // namespace fedprint
