#pragma once

#include "simulation/scenario/settings.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListView;
class QStandardItemModel;
class QTreeWidget;

namespace fedprint
{

/// Browses the catalogues, with each figure's source, and edits the user's own entries.
class CatalogueDialog : public QDialog
{
    Q_OBJECT

public:
    explicit CatalogueDialog(QWidget* parent = nullptr);

private:
    Lookup lookup() const;
    std::string currentText() const;
    bool currentIsOwn() const;
    void search();
    void showCurrent();
    void editEntry(const std::string& from);
    void loadPassMark();

    QComboBox* m_kind;
    QLineEdit* m_search;
    QListView* m_list;
    QStandardItemModel* m_matches;
    QTreeWidget* m_figures;
    QLabel* m_status;
    QPushButton* m_edit;
    QPushButton* m_remove;
    QPushButton* m_forget;
};

} // namespace fedprint
