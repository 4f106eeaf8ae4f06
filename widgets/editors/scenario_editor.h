#pragma once

#include "simulation/scenario/settings.h"
#include "widgets/window/view.h"

class QButtonGroup;
class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace fedprint
{

class DifferencesPage;
class SettingsPage;
struct FeatureHost;

/// The settings of the project or of the selected option. The first page has the project's essentials or the option's
/// differences; a page for each section and a search across them follow.
class ScenarioEditor : public View
{
    Q_OBJECT

public:
    explicit ScenarioEditor(const FeatureHost& host, QWidget* parent = nullptr);

    void focusSearch();
    void showSection(Section section);
    /// Goes to the field of a full key.
    void reveal(const std::string& key);

protected:
    void refresh() override;

private:
    /// A page is built when it is first shown, which keeps the launch quick.
    SettingsPage* pageOf(Section section);
    void discardEntries();
    void search(const QString& text);

    const FeatureHost& m_host;
    QLabel* m_title;
    QLabel* m_scope;
    QLineEdit* m_search;
    QButtonGroup* m_sections;
    QLabel* m_problem;
    QPushButton* m_goToProblem;
    QStackedWidget* m_stack;
    DifferencesPage* m_differences;
    std::map<Section, SettingsPage*> m_pages;
    SettingsPage* m_found = nullptr;
};

} // namespace fedprint
