#pragma once

#include <QString>

#include <functional>

class QObject;

// The Electricity Maps token lives in the system's keychain or, failing that, in this process's memory. It is never
// written anywhere else. Each call answers later, through the event loop, unless `context` is gone by then.
namespace fedprint
{

struct StoredToken {
    QString token;           ///< Empty when there is none.
    QString keychainProblem; ///< Why the keychain could not be used; empty when it could.
};

using TokenAnswer = std::function<void(const StoredToken&)>;

void loadToken(QObject* context, const TokenAnswer& answer);
void saveToken(const QString& token, QObject* context, const TokenAnswer& answer);
void forgetToken(QObject* context, const TokenAnswer& answer);

} // namespace fedprint
