#pragma once

#include "models/datasets/store_actions.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace fedprint
{

class LatestTask;
class StudyDocument;
struct FeatureHost;

/// Gets known datasets and weights onto this computer. Its work goes on while it is closed.
class DatasetsDialog : public QDialog
{
    Q_OBJECT

public:
    DatasetsDialog(StudyDocument& document, std::vector<StoreItem> items, QWidget* parent = nullptr);
    ~DatasetsDialog() override;

    /// Takes a local copy of the selected item.
    void copyFrom(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A job returns a remark for the user, or throws.
    using Job = std::function<QString(const std::stop_token&, const StoreProgress&)>;

    QLayout* createButtons();
    const StoreItem& selectedItem() const;
    QString stateText(const StoreItem& item, const StoreStatus& status) const;
    void refresh();
    void start(const QString& doing, const QString& done, Job job);
    void download();
    void remove();
    void useInScenario();

    StudyDocument& m_document;
    std::vector<StoreItem> m_items;
    QTreeWidget* m_list;
    QLabel* m_details;
    QLabel* m_message;
    QProgressBar* m_progress;
    QPushButton* m_download;
    QPushButton* m_copy;
    QPushButton* m_remove;
    QPushButton* m_use;
    QPushButton* m_cancel;
    std::unique_ptr<LatestTask> m_task;
    std::stop_source m_stop;
    bool m_busy = false;
};

void addDatasetActions(FeatureHost& host);

} // namespace fedprint
