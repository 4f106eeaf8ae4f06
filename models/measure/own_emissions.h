#pragma once

#include "models/measure/energy_counter.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <ctime>

namespace fedprint
{

class RunQueue;

/// What simulations have used of this computer.
struct OwnUse {
    double seconds = 0;
    double kwh = 0;
    double assumedKwh = 0; ///< The part for which no sensor was readable.

    /// At the grid intensity of ownLocation().
    double grams() const;
    /// "1.2 Wh and 0.4 g CO₂e in 3 min (assumed power)".
    QString text() const;
};

/// Every simulation of this user's, from the window and the command line.
OwnUse ownUseSoFar();

/// Where this computer is: the user's choice, else the world's average. It is never looked up.
QString ownLocation();
/// Throws InputError for a place that is not in the catalogue.
void setOwnLocation(const QString& location);

/// Meters this computer while a queue trains.
class OwnEmissions : public QObject
{
    Q_OBJECT

public:
    explicit OwnEmissions(RunQueue& queue, QObject* parent = nullptr);
    ~OwnEmissions() override;

    /// Since this was made.
    const OwnUse& session() const { return m_session; }

Q_SIGNALS:
    void changed();

private:
    void follow();
    void start(bool gpu);
    void read();
    void finish();

    const RunQueue& m_queue;
    OwnUse m_before; ///< The session's total when the queue last became busy.
    OwnUse m_session;
    std::optional<EnergyCounter> m_counter;
    std::optional<double> m_assumedWatts;
    QElapsedTimer m_clock;
    std::clock_t m_processorStart = 0;
    QTimer m_timer;
};

} // namespace fedprint
