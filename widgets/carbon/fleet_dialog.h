#pragma once

#include <QDialog>

class QLabel;
class QTableView;

namespace fedprint
{

class FleetModel;
class SettingField;
class StudyDocument;

/// The selected scenario's fleet as a table. Each edit takes effect at once.
class FleetDialog : public QDialog
{
    Q_OBJECT

public:
    explicit FleetDialog(StudyDocument& document, QWidget* parent = nullptr);

private:
    void refresh();

    StudyDocument& m_document;
    FleetModel* m_model;
    QTableView* m_table;
    QPushButton* m_remove;
    QLabel* m_status;
    std::vector<SettingField*> m_fields;
    QString m_notice;
};

} // namespace fedprint
