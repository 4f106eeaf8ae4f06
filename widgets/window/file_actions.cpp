#include "widgets/window/file_actions.h"

#include "models/base/user_text.h"
#include "models/document/study_document.h"
#include "models/study/study_file.h"
#include "widgets/window/dialogs.h"

#include <QAbstractButton>
#include <QFileInfo>
#include <QMenu>
#include <QSettings>

namespace fedprint
{
namespace
{

constexpr QLatin1String recentFilesKey("recentFiles");

QString menuText(QString text)
{
    return text.replace('&', "&&");
}

QString studyFilter()
{
    return FileActions::tr("Fedprint studies (*.fedprint)") + ";;" + FileActions::tr("All files (*)");
}

} // namespace

QStringList recentStudies()
{
    return QSettings().value(recentFilesKey).toStringList();
}

void commitTyping(QWidget* window)
{
    if (QWidget* field = window->focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

FileActions::FileActions(StudyDocument& document, QWidget* window)
    : QObject(window), m_document(document), m_window(window)
{
}

QList<QAction*> FileActions::addTo(QMenu* menu)
{
    const auto add = [this, menu](const char* name, const QString& text, const QKeySequence& keys, auto act) {
        QAction* action = menu->addAction(text, keys, this, act);
        action->setObjectName(name);
        return action;
    };
    add("new", tr("&New"), QKeySequence::New, [this] {
        if (mayDiscard())
            m_document.reset(newStudy());
    });
    QAction* openAction = add("open", tr("&Open…"), QKeySequence::Open, [this] {
        if (const QString path = askOpenPath(m_window, tr("Open Study"), studyFilter()); !path.isEmpty())
            open(path);
    });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(recent); });
    QMenu* shipped = menu->addMenu(tr("Open E&xample"));
    shipped->setObjectName("examples");
    connect(shipped, &QMenu::aboutToShow, this, [this, shipped] {
        shipped->clear();
        for (const Example& example : examples())
            shipped->addAction(menuText(example.title), this, [this, path = example.path] { open(path); });
    });
    menu->addSeparator();
    QAction* saveAction = add("save", tr("&Save"), QKeySequence::Save, [this] { save(); });
    add("saveAs", tr("Save &As…"), QKeySequence(tr("Ctrl+Shift+S")), [this] { saveAs(); });
    menu->addSeparator();
    return {openAction, saveAction};
}

bool FileActions::open(const QString& path)
{
    if (!mayDiscard() || !attempt(m_window, tr("The study cannot be opened."), [&] { m_document.open(path); }))
        return false;
    remember(m_document.path());
    return true;
}

bool FileActions::save()
{
    if (m_document.path().isEmpty())
        return saveAs();
    if (!m_document.changedOnDisk())
        return saveTo(m_document.path());
    QMessageBox box(QMessageBox::Warning, "Fedprint",
                    tr("%1 has been changed by someone else since you opened it.").arg(shownName(m_document.path())),
                    QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(tr("Save Mine &As…"));
    box.button(QMessageBox::No)->setText(tr("&Overwrite Theirs"));
    box.setDefaultButton(QMessageBox::Yes);
    const int answer = box.exec();
    return answer == QMessageBox::Yes ? saveAs() : answer == QMessageBox::No && saveTo(m_document.path());
}

bool FileActions::saveAs()
{
    const QString name = m_document.path().isEmpty() ? tr("study") : QFileInfo(m_document.path()).completeBaseName();
    const QString path = askSavePath(m_window, tr("Save Study"), studyFilter(), name + ".fedprint");
    return !path.isEmpty() && saveTo(path);
}

bool FileActions::saveTo(const QString& path)
{
    commitTyping(m_window);
    if (!attempt(m_window, tr("The study was not saved. Your work is still open."), [&] { m_document.save(path); }))
        return false;
    remember(m_document.path());
    return true;
}

bool FileActions::mayDiscard()
{
    commitTyping(m_window);
    if (!m_document.isModified())
        return true;
    const auto answer = showMessage(m_window, QMessageBox::Question, tr("Save the changes to this study?"), {},
                                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileActions::remember(const QString& path)
{
    if (path.isEmpty())
        return;
    constexpr qsizetype mostRecent = 8;
    QSettings stored;
    QStringList paths = recentStudies();
    paths.removeAll(path);
    paths.prepend(path);
    stored.setValue(recentFilesKey, paths.mid(0, mostRecent));
}

void FileActions::listRecent(QMenu* menu)
{
    menu->clear();
    for (const QString& path : recentStudies())
        menu->addAction(menuText(path), this, [this, path] { open(path); });
    if (menu->isEmpty())
        menu->addAction(tr("No recent studies"))->setEnabled(false);
}

} // namespace fedprint
