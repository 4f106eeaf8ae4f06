#include "models/measure/own_emissions.h"

#include "models/base/format.h"
#include "models/catalogue/catalogue.h"
#include "models/runs/run_queue.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/carbon/pricing.h"

#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QStandardPaths>
#include <QThread>

namespace fedprint
{
namespace
{

QString ownUsePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/fedprint/own-use.ini";
}

void addToOwnUse(const OwnUse& added)
{
    // The window and a command may finish at the same moment.
    QDir().mkpath(QFileInfo(ownUsePath()).path());
    QLockFile lock(ownUsePath() + ".adding");
    lock.tryLock(200);
    const OwnUse before = ownUseSoFar();
    QSettings file(ownUsePath(), QSettings::IniFormat);
    file.setValue("seconds", before.seconds + added.seconds);
    file.setValue("kwh", before.kwh + added.kwh);
    file.setValue("assumed_kwh", before.assumedKwh + added.assumedKwh);
}

} // namespace

double OwnUse::grams() const
{
    const auto place = findLocation(ownLocation().toStdString());
    return place ? kwh * place->gridGPerKwh.value : 0;
}

QString OwnUse::text() const
{
    if (seconds <= 0)
        return OwnEmissions::tr("nothing yet");
    const QString power = assumedKwh <= 0           ? OwnEmissions::tr("measured power")
                          : assumedKwh < 0.99 * kwh ? OwnEmissions::tr("partly assumed power")
                                                    : OwnEmissions::tr("assumed power");
    const auto place = findLocation(ownLocation().toStdString());
    return OwnEmissions::tr("%1 CO₂e from %2 in %3 (%4, grid: %5)")
        .arg(formatMass(grams()), formatEnergy(kwh), formatDuration(seconds), power,
             place ? QString::fromStdString(place->name) : ownLocation());
}

OwnUse ownUseSoFar()
{
    const QSettings file(ownUsePath(), QSettings::IniFormat);
    return {file.value("seconds").toDouble(), file.value("kwh").toDouble(), file.value("assumed_kwh").toDouble()};
}

QString ownLocation()
{
    const QString stored = QSettings(ownUsePath(), QSettings::IniFormat).value("location").toString();
    return !stored.isEmpty() && findLocation(stored.toStdString()) ? stored : QStringLiteral("World");
}

void setOwnLocation(const QString& location)
{
    if (!findLocation(location.toStdString()))
        throw InputError(fill(Text::tr("\"%1\" is not a location in the catalogue."), location.toStdString()));
    QSettings(ownUsePath(), QSettings::IniFormat).setValue("location", location);
}

OwnEmissions::OwnEmissions(RunQueue& queue, QObject* parent) : QObject(parent), m_queue(queue)
{
    m_timer.setInterval(2000);
    connect(&m_timer, &QTimer::timeout, this, &OwnEmissions::read);
    connect(&queue, &RunQueue::idle, this, &OwnEmissions::follow);
    connect(&queue, &RunQueue::changed, this, &OwnEmissions::follow);
}

OwnEmissions::~OwnEmissions()
{
    disconnect();
    finish();
}

void OwnEmissions::follow()
{
    if (m_queue.isIdle())
        finish();
    else if (!m_counter)
        start(m_queue.options().device == Device::Cuda);
}

void OwnEmissions::start(bool gpu)
{
    m_before = m_session;
    m_counter.emplace(gpu);
    m_processorStart = std::clock();
    m_clock.start();
    m_timer.start();
}

void OwnEmissions::read()
{
    if (!m_counter)
        return;
    const std::optional<double> measured = m_counter->processorJoules();
    double assumed = 0;
    if (!measured) {
        if (!m_assumedWatts)
            m_assumedWatts = assumedProcessorPower().watts;
        const double coreSeconds = static_cast<double>(std::clock() - m_processorStart) / CLOCKS_PER_SEC;
        assumed = *m_assumedWatts * coreSeconds / QThread::idealThreadCount();
    }
    const double joules = measured.value_or(assumed) + m_counter->gpuJoules().value_or(0);
    m_session = {m_before.seconds + static_cast<double>(m_clock.nsecsElapsed()) / 1e9,
                 m_before.kwh + joules / joulesPerKwh, m_before.assumedKwh + assumed / joulesPerKwh};
    Q_EMIT changed();
}

void OwnEmissions::finish()
{
    if (!m_counter)
        return;
    read();
    m_counter.reset();
    m_timer.stop();
    addToOwnUse({m_session.seconds - m_before.seconds, m_session.kwh - m_before.kwh,
                 m_session.assumedKwh - m_before.assumedKwh});
    Q_EMIT changed();
}

} // namespace fedprint
