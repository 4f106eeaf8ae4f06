#include "widgets/shell/preferences.h"

#include "models/base/application.h"
#include "models/base/latest_task.h"
#include "models/runs/run_queue.h"
#include "simulation/trace/memory.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>
#include <QSettings>

namespace fedprint
{
namespace
{

struct Preferences {
    Q_DECLARE_TR_FUNCTIONS(Preferences)
};

/// A submenu of exclusive choices, kept under `key`; the first is the default.
QActionGroup* addChoices(QMenu* parent, const QString& title, const QString& key,
                         const std::vector<std::pair<int, QString>>& choices, const std::function<void(int)>& apply)
{
    QMenu* menu = parent->addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const auto& [value, text] : choices) {
        QAction* action = group->addAction(menu->addAction(text));
        action->setData(value);
        action->setCheckable(true);
        action->setChecked(value == choices.front().first || value == QSettings().value(key).toInt());
    }
    QObject::connect(group, &QActionGroup::triggered, menu, [key, apply](const QAction* action) {
        QSettings().setValue(key, action->data());
        apply(action->data().toInt());
    });
    return group;
}

void setDevice(RunQueue& queue, Device device)
{
    RunOptions options = queue.options();
    options.device = device;
    queue.setOptions(options);
}

void addDeviceMenu(QMenu* menu, RunQueue& queue)
{
    auto* check = new LatestTask(menu);
    QActionGroup* group = addChoices(menu, Preferences::tr("Train &On"), "device",
                                     {{0, Preferences::tr("&Processor")}, {1, Preferences::tr("&GPU (CUDA)")}},
                                     [&queue](int device) { setDevice(queue, static_cast<Device>(device)); });
    setDevice(queue, static_cast<Device>(group->checkedAction()->data().toInt()));
    // Asking for the GPU loads the engine, which takes a second.
    QObject::connect(group->actions().back(), &QAction::triggered, check, [check, group, menu] {
        check->start([group, menu](const std::stop_token&) -> std::function<void()> {
            std::string problem;
            try {
                problem = trainer().deviceProblem(Device::Cuda);
            } catch (const std::exception& error) {
                problem = error.what();
            }
            return [group, menu, problem] {
                if (problem.empty())
                    return;
                group->actions().front()->trigger();
                showMessage(menu->parentWidget(), QMessageBox::Information,
                            Preferences::tr("Training stays on the processor."), QString::fromStdString(problem));
            };
        });
    });
}

void addWorkerMenu(QMenu* menu, RunQueue& queue)
{
    std::vector<std::pair<int, QString>> counts{{0, Preferences::tr("One for Each Core")}};
    for (int count = 1; count < workerCount(0); count *= 2)
        counts.emplace_back(count, QString::number(count));
    const auto apply = [&queue](int workers) {
        RunOptions options = queue.options();
        options.workers = workers;
        queue.setOptions(options);
    };
    apply(addChoices(menu, Preferences::tr("&Workers"), "workers", counts, apply)->checkedAction()->data().toInt());
}

} // namespace

void applyStoredLanguage()
{
    const QStringList codes{"", "en", "de", "fr"};
    installLanguage(qEnvironmentVariable("FEDPRINT_LANGUAGE", codes.value(QSettings().value("language").toInt())));
}

void addLanguageMenu(QMenu* menu)
{
    addChoices(menu, Preferences::tr("&Language"), "language",
               {{0, Preferences::tr("As the &System")},
                {1, "English"},
                {2, "Deutsch (maschinell übersetzt)"},
                {3, "Français (traduction automatique)"}},
               [menu](int) {
                   showMessage(menu->parentWidget(), QMessageBox::Information,
                               Preferences::tr("The language changes when Fedprint is next started."));
               });
}

void applyStoredTheme()
{
    applyTheme(static_cast<Theme>(std::clamp(QSettings().value("theme").toInt(), 0, static_cast<int>(Theme::Dark))));
}

void addThemeMenu(QMenu* menu)
{
    addChoices(menu, Preferences::tr("&Theme"), "theme",
               {{static_cast<int>(Theme::System), Preferences::tr("As the &System")},
                {static_cast<int>(Theme::Light), Preferences::tr("&Light")},
                {static_cast<int>(Theme::Dark), Preferences::tr("&Dark")}},
               [](int) { applyStoredTheme(); });
}

void addTrainingMenus(QMenu* menu, RunQueue& queue)
{
    addDeviceMenu(menu, queue);
    addWorkerMenu(menu, queue);
}

} // namespace fedprint
