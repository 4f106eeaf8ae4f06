// How the real window feels: its launch, and its event loop while training uses every core.
#include "models/base/application.h"
#include "models/document/study_document.h"
#include "models/runs/run_queue.h"
#include "widgets/charts/chart_view.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/preferences.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTest>
#include <QTimer>

#include <iostream>

using namespace fedprint;

namespace
{

double millisecondsOf(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void printTimes(const std::string& what, std::vector<double> times)
{
    std::ranges::sort(times);
    std::cout << what << ',' << times.size() << ',' << times[times.size() / 2] << ',' << times.back() << std::endl;
}

/// Waits for the chart that is showing to be painted.
class PaintWatcher : public QObject
{
public:
    PaintWatcher() { qApp->installEventFilter(this); }

    void wait()
    {
        const QDeadlineTimer deadline(10000);
        for (m_painted = false; !m_painted; QCoreApplication::processEvents())
            if (deadline.hasExpired())
                qFatal("No chart was painted");
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        for (QObject* object = watched; object && event->type() == QEvent::Paint; object = object->parent())
            m_painted = m_painted || dynamic_cast<ChartView*>(object);
        return false;
    }

private:
    bool m_painted = false;
};

/// From starting a new process to its first painted chart.
void timeLaunch()
{
    std::vector<double> times;
    for (int run = 0; run < 5; ++run) {
        QElapsedTimer timer;
        timer.start();
        QProcess process;
        process.start(QCoreApplication::applicationFilePath(), {"--until-painted"});
        if (!process.waitForReadyRead())
            qFatal("The window did not start");
        times.push_back(millisecondsOf(timer));
        process.waitForFinished();
    }
    printTimes("launch to first chart", times);
}

/// It includes loading the engine and the data.
void timeStalls(StudyDocument& document)
{
    document.runs().setOptions({});
    Scenario scenario;
    scenario.training.model = "cnn";
    scenario.training.rounds = 2;
    document.add(scenario);

    std::vector<double> gaps;
    QElapsedTimer sinceTick;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QEventLoop loop;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        gaps.push_back(millisecondsOf(sinceTick));
        sinceTick.start();
    });
    QObject::connect(&document.runs(), &RunQueue::idle, &loop,
                     [&] { QTimer::singleShot(200, &loop, &QEventLoop::quit); });
    QTest::qWait(200);
    sinceTick.start();
    ticker.start(5);
    document.run(document.selected());
    loop.exec();
    if (!document.study().failures.empty())
        qFatal("%s", document.study().failures.front().message.c_str());
    printTimes("gap between 5 ms ticks while training", gaps);
}

} // namespace

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    setUpApplication();
    applyStoredTheme();
    StudyDocument document;
    MainWindow window(document);
    window.open("example:basics");
    window.resize(1366, 768);
    window.show();
    PaintWatcher().wait();
    if (QCoreApplication::arguments().contains("--until-painted")) {
        std::cout << "painted" << std::endl;
        return 0;
    }

    std::cout << "measure,count,median_ms,longest_ms\n";
    timeLaunch();
    timeStalls(document);
}
