#pragma once

#include <QDateTime>
#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <memory>

class QLockFile;

namespace fedprint
{

class StudyDocument;

/// What a program that did not close properly left unsaved.
struct UnsavedWork {
    QString copyPath;  ///< An ordinary study file.
    QString studyPath; ///< Empty if the study never had a file.
    QString title;
    QByteArray savedDigest;
    QDateTime time;
};

/// Keeps a copy of the document under XDG_DATA_HOME for as long as it has unsaved edits or runs.
class RecoveryJournal : public QObject
{
    Q_OBJECT

public:
    explicit RecoveryJournal(StudyDocument& document, QObject* parent = nullptr);
    /// Removes the copy: by now the user has saved the work or let it go.
    ~RecoveryJournal() override;

    /// Newest first. The work of a program that is still running is not among it.
    static std::vector<UnsavedWork> abandoned();
    static void discard(const UnsavedWork& work);
    /// Opens it in the document as unsaved changes to its file. Throws InputError and then changes nothing.
    void restore(const UnsavedWork& work);

    /// Brings the copy up to date and waits for that. Returns problem().
    QString flush();
    /// Why the copy could not be written last time; empty if it was.
    const QString& problem() const { return m_problem; }

Q_SIGNALS:
    void problemChanged();

private:
    void schedule();
    void update();

    StudyDocument& m_document;
    const QString m_stem; ///< The path of its files, without their suffixes.
    QString m_problem;
    bool m_writing = false;
    bool m_outdated = false;
    QTimer m_timer;
    std::unique_ptr<QLockFile> m_lock; ///< Used on the pool's one thread only.
    QThreadPool m_pool;
};

} // namespace fedprint
