#pragma once

#include "models/base/latest_task.h"
#include "widgets/window/view.h"

class QComboBox;
class QLabel;
class QTableView;

namespace fedprint
{

class TableModel;

/// Any of the tables that the command line prints.
class TableView : public View
{
    Q_OBJECT

public:
    explicit TableView(StudyDocument& document, QWidget* parent = nullptr);

    std::optional<Table> table() const override;

protected:
    void refresh() override;

private:
    void showTable(Table table, const QString& problem);
    void selectScenarioOf(const QModelIndex& index);

    QComboBox* m_choice;
    QLabel* m_status;
    QTableView* m_grid;
    TableModel* m_model;
    std::weak_ptr<const void> m_shownResults;
    int m_shownChoice = -1;
    LatestTask m_task;
};

} // namespace fedprint
