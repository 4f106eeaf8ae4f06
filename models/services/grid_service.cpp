#include "models/services/grid_service.h"

#include "models/catalogue/catalogue.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>
#include <QUrlQuery>

namespace fedprint
{
namespace
{

struct GridServiceText {
    Q_DECLARE_TR_FUNCTIONS(GridServiceText)
};

constexpr qint64 longestGridReply = 1 << 20;

QString gridServiceName(GridService service)
{
    return service == GridService::ElectricityMaps ? "Electricity Maps" : "UK Carbon Intensity";
}

bool isOnThisComputer(const QUrl& url)
{
    return QHostAddress(url.host()).isLoopback();
}

QUrl gridUrl(const GridQuestion& question)
{
    if (question.service == GridService::UnitedKingdom) {
        const QString now = QDateTime::currentDateTimeUtc().toString("yyyy-MM-dd'T'HH:mm'Z'");
        return {qEnvironmentVariable("FEDPRINT_UK_INTENSITY_URL", "https://api.carbonintensity.org.uk") + "/intensity" +
                (question.wholeDay ? '/' + now + "/pt24h" : QString())};
    }
    QUrl url(qEnvironmentVariable("FEDPRINT_ELECTRICITY_MAPS_URL", "https://api.electricitymaps.com/v4") +
             (question.wholeDay ? "/carbon-intensity/history" : "/carbon-intensity/latest"));
    url.setQuery(QUrlQuery{{"zone", question.zone}, {"disableCallerLookup", "true"}});
    return url;
}

GridAnswer faultOfQuestion(const GridQuestion& question, const QUrl& url)
{
    if (url.scheme() != "https" && !(url.scheme() == "http" && isOnThisComputer(url)))
        return {.problem = GridServiceText::tr("The service's address must start with https://.")};
    if (question.service == GridService::UnitedKingdom)
        return {};
    if (!QRegularExpression("\\A[A-Z]{2}(-[A-Z0-9]{1,12}){0,3}\\z").match(question.zone).hasMatch())
        return {.problem = GridServiceText::tr("Give a zone's code, such as DE or US-CAL-CISO.")};
    if (question.token.isEmpty())
        return {.problem = GridServiceText::tr("Electricity Maps needs a token.")};
    if (!QRegularExpression("\\A[!-~]{1,500}\\z").match(question.token).hasMatch())
        return {.problem = GridServiceText::tr("A token has no spaces or accented letters.")};
    return {};
}

GridAnswer answerOfReply(const GridQuestion& question, QNetworkReply& reply)
{
    const QString service = gridServiceName(question.service);
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (reply.error() == QNetworkReply::OperationCanceledError) {
        return {.problem = (reply.property("tooLong").toBool() ? GridServiceText::tr("%1 gave too long an answer.")
                                                               : GridServiceText::tr("%1 did not answer in time."))
                               .arg(service),
                .unreachable = true};
    }
    if (status == 0) {
        return {.problem = GridServiceText::tr("%1 cannot be reached: %2").arg(service, reply.errorString()),
                .unreachable = true};
    }
    // Whatever a service says may end up in a message or a study.
    QByteArray body = reply.readAll();
    if (question.token.size() >= 8)
        body.replace(question.token.toLatin1(), "[token]");
    try {
        return {question.service == GridService::UnitedKingdom
                    ? parseUkIntensityReply(status, body.toStdString())
                    : parseElectricityMapsReply(status, body.toStdString(), question.zone.toStdString())};
    } catch (const InputError& error) {
        return {.problem = QString::fromUtf8(error.what()), .unreachable = status == 429 || status >= 500};
    }
}

} // namespace

void askGrid(const GridQuestion& given, QObject* context, const std::function<void(const GridAnswer&)>& answer)
{
    GridQuestion question = given;
    question.zone = given.zone.trimmed().toUpper();
    question.token = given.token.trimmed();
    QNetworkRequest request(gridUrl(question));
    if (const GridAnswer fault = faultOfQuestion(question, request.url()); !fault.problem.isEmpty()) {
        QTimer::singleShot(0, context, [answer, fault] { answer(fault); });
        return;
    }
    // A redirect would carry the token to whoever it names.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setHeader(QNetworkRequest::UserAgentHeader, QByteArray("Fedprint/").append(version()));
    request.setRawHeader("Accept", "application/json");
    if (question.service == GridService::ElectricityMaps)
        request.setRawHeader("auth-token", question.token.toLatin1());

    auto* network = new QNetworkAccessManager(context);
    if (isOnThisComputer(request.url()))
        network->setProxy(QNetworkProxy::NoProxy);
    QNetworkReply* reply = network->get(request);
    QTimer::singleShot(question.timeoutMs, reply, &QNetworkReply::abort);
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply] {
        if (reply->bytesAvailable() > longestGridReply) {
            reply->setProperty("tooLong", true);
            reply->abort();
        }
    });
    QObject::connect(reply, &QNetworkReply::finished, context, [=] {
        network->deleteLater();
        answer(answerOfReply(question, *reply));
    });
}

QString zoneOfLocation(const std::string& location)
{
    const QString text = QString::fromStdString(location).section('@', 0, 0);
    if (text.startsWith("zone:", Qt::CaseInsensitive))
        return text.section(':', 1).toUpper();
    if (const auto found = findLocation(text.toStdString())) {
        for (const CatalogueEntry& entry : catalogueEntries(Lookup::Location)) {
            // A state can share its name with a country, so their figures are compared too.
            const bool namesake = entry.text.size() == 2 && entry.name.toStdString() == found->name;
            if (const auto country = namesake ? findLocation(entry.text.toStdString()) : nullptr;
                country && *country == *found)
                return entry.text;
        }
    }
    return {};
}

} // namespace fedprint
