#pragma once

#include "models/base/latest_task.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace fedprint
{

class StudyDocument;
class TextList;

/// What the cache holds, its limit, and a way to clear it.
class CacheDialog : public QDialog
{
    Q_OBJECT

public:
    CacheDialog(QString folder, QWidget* parent);

private:
    /// Lists the cache in the background, after trimming it if a limit is given.
    void inspect(std::optional<qint64> limit = std::nullopt);

    QString m_folder;
    QLabel* m_summary;
    TextList* m_entries;
    QPushButton* m_clear;
    LatestTask m_task;
};

/// The catalogue figures that changed since the study stored them, and what taking them would do to its results.
class FiguresDialog : public QDialog
{
    Q_OBJECT

public:
    FiguresDialog(StudyDocument& document, QWidget* parent);
};

} // namespace fedprint
