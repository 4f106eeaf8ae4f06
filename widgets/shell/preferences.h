#pragma once

class QMenu;

// What is kept for the user rather than for a study.
namespace fedprint
{

class RunQueue;

/// FEDPRINT_LANGUAGE overrides it.
void applyStoredLanguage();
void addLanguageMenu(QMenu* menu);

void applyStoredTheme();
void addThemeMenu(QMenu* menu);

/// The device and the number of workers.
void addTrainingMenus(QMenu* menu, RunQueue& queue);

} // namespace fedprint
