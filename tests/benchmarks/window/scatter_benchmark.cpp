// Drags a slider in the real window while the trade-off shows 5,000 results, and prints the frames a second as CSV.
// A frame is everything from the pointer's move to the painted window: the edit, pricing, the chart and the panels.

#include "models/document/study_document.h"
#include "models/study/assignments.h"
#include "simulation/base/text.h"
#include "tests/support/sample_trace.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/shell/main_window.h"
#include "widgets/style/theme.h"
#include "widgets/views/tradeoff_view.h"

#include <QSlider>
#include <QStandardPaths>

#include <cstdio>
#include <ctime>

using namespace fedprint;

namespace
{

constexpr int frameCount = 90;

std::string countedAxis(const std::string& key, int count, double step)
{
    std::vector<std::string> values;
    for (int index = 1; index <= count; ++index)
        values.push_back(numberText(index * step));
    return key + '=' + joined(values, ",");
}

/// 50 made-up runs of 10 rounds, each priced at 100 powers.
Study crowdedStudy()
{
    Study study{.scenarios = {Scenario()}};
    applyAssignments(study.scenarios[0], {},
                     {countedAxis("training.local_epochs", 50, 1), countedAxis("clients.power_w", 100, 2)});
    Scenario run;
    for (int epochs = 1; epochs <= 50; ++epochs) {
        run.training.localEpochs = epochs;
        study.traces.push_back(sampleTrace(run, std::vector(10, 0.9 - 0.2 / std::sqrt(epochs))));
    }
    return study;
}

/// Prints the median of the wall-clock time, and of this thread's own, which other programs cannot lengthen.
void timeFrames(const char* name, const std::function<void(int)>& frame)
{
    const auto milliseconds = [](clockid_t clock) {
        timespec time{};
        clock_gettime(clock, &time);
        return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
    };
    std::vector<double> wall;
    std::vector<double> own;
    for (int index = 0; index < frameCount; ++index) {
        const double wallStart = milliseconds(CLOCK_MONOTONIC);
        const double ownStart = milliseconds(CLOCK_THREAD_CPUTIME_ID);
        frame(index);
        wall.push_back(milliseconds(CLOCK_MONOTONIC) - wallStart);
        own.push_back(milliseconds(CLOCK_THREAD_CPUTIME_ID) - ownStart);
    }
    std::ranges::sort(wall);
    std::ranges::sort(own);
    std::printf("%s,%.1f,%.1f,%.1f\n", name, wall[frameCount / 2], own[frameCount / 2], 1e3 / wall[frameCount / 2]);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    applyTheme(Theme::Light);
    StudyDocument document;
    document.reset(crowdedStudy());
    MainWindow window(document);
    window.resize(1366, 768);
    window.show();
    clickButton(window, "Location");
    auto* slider = shownChild<QSlider>(window);
    auto* view = shownChild<ChartView>(window);
    const auto points = [view]() -> const auto&
    {
        return std::get<ScatterPlot>(view->chart().plot).points;
    };
    if (points().size() != 5000)
        qFatal("Expected 5,000 points");

    std::printf("part,wall_ms,thread_ms,frames_per_s\n");
    const auto along = [slider](int index) { return QPoint(40 + 5 * std::abs(index % 60 - 30), slider->height() / 2); };
    QTest::mousePress(slider, Qt::LeftButton, {}, along(1));
    QCoreApplication::processEvents();
    timeFrames("drag", [&](int index) {
        const double before = points().front().x;
        QTest::mouseMove(slider, along(index));
        for (int pass = 0; pass < 3; ++pass) // The edit, the views' refresh, the painting.
            QCoreApplication::processEvents();
        if (points().front().x == before)
            qFatal("The chart did not follow the slider");
    });
    QTest::mouseRelease(slider, Qt::LeftButton);
    timeFrames("pricing_alone", [&](int) { evaluate(document.study()); });
    timeFrames("chart_alone", [&](int) {
        view->setChart(liveTradeoffChart(document, true));
        view->repaint();
    });
}
