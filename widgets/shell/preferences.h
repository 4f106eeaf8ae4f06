#pragma once

class QMenu;

// Menus for the preferences, which are stored for the user and not in a study.
namespace fedprint
{

class RunQueue;

/// The environment variable FEDPRINT_LANGUAGE overrides the language chosen here.
void applyStoredLanguage();
void addLanguageMenu(QMenu* menu);

void applyStoredTheme();
void addThemeMenu(QMenu* menu);

/// The device and the number of workers.
void addTrainingMenus(QMenu* menu, RunQueue& queue);

} // namespace fedprint
