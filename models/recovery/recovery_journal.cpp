#include "models/recovery/recovery_journal.h"

#include "models/base/files.h"
#include "models/document/study_document.h"
#include "models/study/study_file.h"
#include "simulation/base/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

namespace fedprint
{
namespace
{

constexpr std::chrono::milliseconds leastCopyDelay(500);
constexpr std::chrono::milliseconds copyRetryDelay(10000);

QString recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/fedprint/recovery";
}

QString recoveryStem(const QFileInfo& file)
{
    return file.path() + '/' + file.baseName();
}

/// Stale only once its process is gone, however old it is.
std::unique_ptr<QLockFile> recoveryLock(const QString& stem)
{
    auto lock = std::make_unique<QLockFile>(stem + ".lock");
    lock->setStaleLockTime(0);
    return lock;
}

void removeRecoveryCopy(const QString& stem)
{
    QFile::remove(stem + ".fedprint");
    QFile::remove(stem + ".json");
}

UnsavedWork describeRecoveryCopy(const QString& stem)
{
    QFile note(stem + ".json");
    const QJsonDocument json = QJsonDocument::fromJson(note.open(QIODevice::ReadOnly) ? note.readAll() : QByteArray());
    return {.copyPath = stem + ".fedprint",
            .studyPath = json["study"].toString(),
            .title = json["title"].toString(),
            .savedDigest = json["saved_digest"].toString().toLatin1(),
            .time = QFileInfo(stem + ".fedprint").lastModified()};
}

} // namespace

RecoveryJournal::RecoveryJournal(StudyDocument& document, QObject* parent)
    : QObject(parent), m_document(document),
      m_stem(recoveryFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128)), m_lock(recoveryLock(m_stem))
{
    m_pool.setMaxThreadCount(1);
    m_timer.setSingleShot(true);
    m_timer.setInterval(leastCopyDelay);
    connect(&m_timer, &QTimer::timeout, this, &RecoveryJournal::update);
    // One study's copy must never stand beside the note of another.
    connect(&document, &StudyDocument::replaced, this,
            [this] { m_pool.start([this] { removeRecoveryCopy(m_stem); }); });
    connect(&document, &StudyDocument::changed, this, &RecoveryJournal::schedule);
    connect(&document, &StudyDocument::fileStateChanged, this, &RecoveryJournal::schedule);
}

RecoveryJournal::~RecoveryJournal()
{
    m_pool.clear();
    m_pool.waitForDone();
    removeRecoveryCopy(m_stem);
}

std::vector<UnsavedWork> RecoveryJournal::abandoned()
{
    QStringList stems;
    for (const QFileInfo& file : QDir(recoveryFolder()).entryInfoList({"*.fedprint", "*.lock"}, QDir::Files))
        stems << recoveryStem(file);
    stems.removeDuplicates();
    std::vector<UnsavedWork> found;
    for (const QString& stem : stems) {
        // On a full disk no lock can be taken, and the work must be offered all the same.
        if (const auto lock = recoveryLock(stem); !lock->tryLock() && lock->error() == QLockFile::LockFailedError)
            continue;
        if (QFile::exists(stem + ".fedprint"))
            found.push_back(describeRecoveryCopy(stem));
        else
            removeRecoveryCopy(stem);
    }
    std::ranges::sort(found, std::greater(), &UnsavedWork::time);
    return found;
}

void RecoveryJournal::discard(const UnsavedWork& work)
{
    removeRecoveryCopy(recoveryStem(QFileInfo(work.copyPath)));
}

void RecoveryJournal::restore(const UnsavedWork& work)
{
    m_document.recover(loadStudy(work.copyPath), work.studyPath, work.savedDigest);
    if (flush().isEmpty())
        discard(work);
}

QString RecoveryJournal::flush()
{
    const auto finishWriting = [this] {
        m_pool.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    };
    finishWriting();
    update();
    finishWriting();
    return m_problem;
}

void RecoveryJournal::schedule()
{
    m_outdated = true;
    // The timer is not restarted, so that a stream of edits cannot put the copy off.
    if (!m_document.isModified())
        update();
    else if (!m_writing && !m_timer.isActive())
        m_timer.start();
}

void RecoveryJournal::update()
{
    m_timer.stop();
    m_outdated = false;
    if (!m_document.isModified()) {
        m_pool.start([this] { removeRecoveryCopy(m_stem); });
        if (!std::exchange(m_problem, {}).isEmpty())
            Q_EMIT problemChanged();
        return;
    }
    m_writing = true;
    const QJsonObject note{{"study", m_document.path()},
                           {"title", QString::fromStdString(m_document.study().title)},
                           {"saved_digest", QString::fromLatin1(m_document.savedDigest())}};
    m_pool.start([this, study = m_document.study(), note = QJsonDocument(note).toJson()] {
        QElapsedTimer timer;
        timer.start();
        QString problem;
        try {
            ensureFolder(recoveryFolder());
            if (!m_lock->isLocked() && !m_lock->tryLock())
                throw DiskError(fill(Text::tr("%1: cannot be written."), recoveryFolder().toStdString()));
            if (fileDigest(m_stem + ".json") != digestOf(note))
                writeFile(m_stem + ".json", note);
            saveStudy(study, m_stem + ".fedprint");
        } catch (const std::exception& error) {
            problem = QString::fromUtf8(error.what());
        }
        // A large study is copied less often, so that copying takes a tenth of the time at most.
        const auto delay = std::max(leastCopyDelay, std::chrono::milliseconds(10 * timer.elapsed()));
        const auto report = [this, problem, delay] {
            m_writing = false;
            m_timer.setInterval(delay);
            if (!problem.isEmpty())
                m_timer.start(std::max(delay, copyRetryDelay));
            else if (m_outdated)
                m_timer.start();
            if (std::exchange(m_problem, problem) != problem)
                Q_EMIT problemChanged();
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

} // namespace fedprint
