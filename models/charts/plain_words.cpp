#include "models/charts/plain_words.h"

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
        // A site's setting may be named without its site.
        return QStringLiteral("“%1”").arg(settingTitle((key.contains(u'.') ? key : "clients." + key).toStdString()));
    } catch (const InputError&) {
        return key; // It only looks like one, as a file's name may.
    }
}

} // namespace

QString withSettingNames(const QString& text)
{
    static const QRegularExpression key(QStringLiteral(R"(\b[a-z]+((\.\d+)?(\.[a-z][a-z0-9_]*)+|(_[a-z]+)+\b))"));
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : key.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done) + nameOfKey(match.captured());
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

QString withoutLeadingKey(const QString& message)
{
    const qsizetype colon = message.indexOf(": ");
    if (colon < 0 || message.left(colon).contains(' '))
        return message;
    return message.mid(colon + 2, 1).toUpper() + message.mid(colon + 3);
}

} // namespace fedprint
