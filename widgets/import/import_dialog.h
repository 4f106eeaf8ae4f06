#pragma once

#include "simulation/import/imported.h"

#include <QDialog>

#include <functional>
#include <memory>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QTabWidget;
class QVBoxLayout;

namespace fedprint
{

class ImportPage;
class LatestTask;
class ReadingView;
class StudyDocument;

/// Reads a file in the background, shows what was understood, and changes the study only when accepted.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// Called on another thread, again whenever the user changes an option.
    using Reader = std::function<Imported(const ImportOptions&)>;

    ImportDialog(StudyDocument& document, Reader reader, QWidget* parent);

    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* createOptions();
    void read();
    void showImported(const std::shared_ptr<const Imported>& imported);
    void showFailure(const QString& message, const FileReading& reading);
    void showReading(const FileReading& reading);
    void setPage(ImportPage* page);
    void refreshPreview();
    void showPreview(const QString& text, bool possible);

    StudyDocument& m_document;
    Reader m_reader;
    ImportOptions m_options;
    LatestTask* m_task;
    QLabel* m_summary;
    QLabel* m_warnings;
    QLabel* m_preview;
    QComboBox* m_kind;
    QDoubleSpinBox* m_offset;
    QLabel* m_offsetLabel = nullptr;
    QVBoxLayout* m_body;
    ReadingView* m_reading;
    QTabWidget* m_tabs;
    QPushButton* m_import = nullptr;
    ImportPage* m_page = nullptr;
};

} // namespace fedprint
