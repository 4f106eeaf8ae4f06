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

class SettingsPage;
struct FeatureHost;

/// The selected scenario's settings, a page for each section, and a search across them.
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
    void search(const QString& text);

    const FeatureHost& m_host;
    QLabel* m_title;
    QLineEdit* m_search;
    QButtonGroup* m_sections;
    QLabel* m_problem;
    QPushButton* m_goToProblem;
    QStackedWidget* m_stack;
    std::map<Section, SettingsPage*> m_pages;
    SettingsPage* m_found = nullptr;
};

} // namespace fedprint
