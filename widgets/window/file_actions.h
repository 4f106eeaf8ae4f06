#pragma once

#include <QObject>
#include <QStringList>

class QAction;
class QMenu;

namespace fedprint
{

class StudyDocument;

/// New, open, save, recent files and examples, with the questions that keep work from being lost.
class FileActions : public QObject
{
    Q_OBJECT

public:
    FileActions(StudyDocument& document, QWidget* window);

    /// Returns Open and Save, for the tool bar.
    QList<QAction*> addTo(QMenu* menu);

    /// Each returns false if the user cancelled, or if it failed and showed the reason.
    bool open(const QString& path);
    bool save();
    bool saveAs();
    /// Offers to save what is unsaved.
    bool mayDiscard();

private:
    bool saveTo(const QString& path);
    void remember(const QString& path);
    void listRecent(QMenu* menu);

    StudyDocument& m_document;
    QWidget* m_window;
};

/// The studies that were last opened or saved, the latest first.
QStringList recentStudies();

/// Makes the field that is being typed in take effect, as leaving it would.
void commitTyping(QWidget* window);

} // namespace fedprint
