#include "models/report/plain_words.h"

#include "models/charts/chart_text.h"
#include "simulation/base/error.h"

#include <QRegularExpression>

namespace fedprint
{
namespace
{

QString nameOfKey(const QString& key)
{
    try {
        return QStringLiteral("“%1”").arg(settingTitle(key.toStdString()));
    } catch (const InputError&) {
        return key; // It only looks like one, as a file's name may.
    }
}

} // namespace

QString withSettingNames(const QString& text)
{
    static const QRegularExpression key(QStringLiteral(R"(\b[a-z]+(\.\d+)?(\.[a-z][a-z0-9_]*)+)"));
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : key.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done) + nameOfKey(match.captured());
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

} // namespace fedprint
