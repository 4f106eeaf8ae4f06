#pragma once

#include <QWidget>

class QListView;

namespace fedprint
{

class StudyDocument;

/// The project, then its options. Its actions() add, duplicate, rename, remove and set the baseline.
class ScenarioList : public QWidget
{
    Q_OBJECT

public:
    explicit ScenarioList(StudyDocument& document, QWidget* parent = nullptr);

private:
    void createActions();
    void followDocument();

    StudyDocument& m_document;
    QListView* m_list;
    QAction* m_add = nullptr;
    QAction* m_duplicate = nullptr;
    QAction* m_baseline = nullptr;
    QAction* m_remove = nullptr;
};

} // namespace fedprint
