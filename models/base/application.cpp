#include "models/base/application.h"

#include "simulation/base/text.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace fedprint
{
namespace
{

/// lupdate drops the namespace from the context of a text inside a call such as `std::runtime_error(Text::tr(…))`.
class NamespaceTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        constexpr std::string_view prefix = "fedprint::";
        QString text = QTranslator::translate(context, source, comment, count);
        if (text.isNull() && context && std::string_view(context).starts_with(prefix))
            text = QTranslator::translate(context + prefix.size(), source, comment, count);
        return text;
    }
};

} // namespace

QString problemText(const std::exception& error)
{
    if (dynamic_cast<const std::bad_alloc*>(&error) == nullptr)
        return QString::fromUtf8(error.what());
    return QString::fromStdString(Text::tr("There is not enough memory for this. Use fewer cases, groups or rounds."));
}

void installLanguage(const QString& code)
{
    const QLocale system = QLocale::system();
    const QLocale locale = code.isEmpty() ? QLocale(system.uiLanguages().value(0)) : QLocale(code);
    if (!code.isEmpty() && locale.language() != system.language())
        QLocale::setDefault(locale);
    // The C locale has no separators in long numbers, which windows, charts and reports need.
    if (QLocale().language() == QLocale::C && QCoreApplication::instance()->inherits("QGuiApplication"))
        QLocale::setDefault(QLocale(QLocale::English));
    const QString language = QLocale::languageToCode(locale.language());
    auto* ours = new NamespaceTranslator(QCoreApplication::instance());
    if (!ours->load(":/translations/fedprint_" + language))
        return;
    QCoreApplication::installTranslator(ours);
    auto* qts = new QTranslator(QCoreApplication::instance());
    if (qts->load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
}

void setUpApplication()
{
    QCoreApplication::setOrganizationName("fedprint");
    QCoreApplication::setApplicationName("fedprint");
    QCoreApplication::setApplicationVersion(QString::fromUtf8(version().data(), std::ssize(version())));
    // Qt adopts the user's C locale, under which libraries would read and write decimal commas in files.
    std::setlocale(LC_NUMERIC, "C");
    Text::install(
        [](const char* source) { return QCoreApplication::translate("fedprint::Text", source).toStdString(); });
}

} // namespace fedprint
