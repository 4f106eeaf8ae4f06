#include "models/services/token_store.h"

#include <QCoreApplication>
#include <QTimer>

#ifdef FEDPRINT_HAS_KEYCHAIN
#include <qt6keychain/keychain.h>
#endif

namespace fedprint
{
namespace
{

struct TokenStore {
    Q_DECLARE_TR_FUNCTIONS(TokenStore)
};

enum class KeychainTask { Read, Write, Delete };

QString& tokenInMemory()
{
    static QString token;
    return token;
}

#ifdef FEDPRINT_HAS_KEYCHAIN

QKeychain::Job* keychainJob(KeychainTask task)
{
    const QString service = QStringLiteral("Fedprint");
    if (task == KeychainTask::Read)
        return new QKeychain::ReadPasswordJob(service);
    if (task == KeychainTask::Delete)
        return new QKeychain::DeletePasswordJob(service);
    auto* job = new QKeychain::WritePasswordJob(service);
    job->setTextData(tokenInMemory());
    return job;
}

QString problemOf(const QKeychain::Job& job)
{
    // The Secret Service reports a locked collection with a general error, whose text says so.
    const bool locked = job.error() == QKeychain::AccessDenied || job.error() == QKeychain::AccessDeniedByUser ||
                        job.errorString().contains("locked", Qt::CaseInsensitive);
    return (locked ? TokenStore::tr("The keychain is locked or refused access (%1). Unlock it and try again.")
                   : TokenStore::tr("No keychain is available (%1)."))
        .arg(job.errorString());
}

void askKeychain(KeychainTask task, QObject* context, const TokenAnswer& answer)
{
    QKeychain::Job* job = keychainJob(task); // It deletes itself.
    job->setKey(QStringLiteral("electricity-maps"));
    job->setInsecureFallback(false); // That would be plain text in the settings file.
    QObject::connect(job, &QKeychain::Job::finished, context, [job, answer] {
        StoredToken stored{.token = tokenInMemory()};
        if (job->error() != QKeychain::NoError && job->error() != QKeychain::EntryNotFound) {
            stored.keychainProblem = problemOf(*job);
        } else if (const auto* read = qobject_cast<QKeychain::ReadPasswordJob*>(job); read && stored.token.isEmpty()) {
            stored.token = read->textData();
        }
        answer(stored);
    });
    job->start();
}

#else

void askKeychain(KeychainTask, QObject* context, const TokenAnswer& answer)
{
    QTimer::singleShot(0, context, [answer] {
        answer({tokenInMemory(), TokenStore::tr("No keychain is available (this build is without QtKeychain).")});
    });
}

#endif

} // namespace

void loadToken(QObject* context, const TokenAnswer& answer)
{
    askKeychain(KeychainTask::Read, context, answer);
}

void saveToken(const QString& token, QObject* context, const TokenAnswer& answer)
{
    tokenInMemory() = token;
    askKeychain(KeychainTask::Write, context, answer);
}

void forgetToken(QObject* context, const TokenAnswer& answer)
{
    tokenInMemory().clear();
    askKeychain(KeychainTask::Delete, context, answer);
}

} // namespace fedprint
