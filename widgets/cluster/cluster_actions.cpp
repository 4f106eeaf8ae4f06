#include "widgets/cluster/cluster_actions.h"

#include "models/cluster/cluster_monitor.h"
#include "widgets/cluster/jobs_dialog.h"
#include "widgets/cluster/submit_dialog.h"
#include "widgets/window/feature_host.h"
#include "widgets/window/file_actions.h"
#include "widgets/window/notice_bar.h"

#include <QMainWindow>
#include <QMenu>

namespace fedprint
{

void addClusterActions(const FeatureHost& host)
{
    auto* monitor = new ClusterMonitor(host.document, host.window);
    const auto send = [monitor, window = host.window, &document = host.document] {
        commitTyping(window);
        SubmitDialog(document, *monitor, window).exec();
    };
    const auto showJobs = [monitor, &host] { JobsDialog(*monitor, *host.files, host.window).exec(); };
    host.tools->addAction(JobsDialog::tr("Send to Cl&uster…"), monitor, send)->setObjectName("sendToCluster");
    host.tools->addAction(JobsDialog::tr("Cluster &Jobs…"), monitor, showJobs)->setObjectName("clusterJobs");

    auto* notice = new NoticeBar(host.window, "clusterNotice");
    notice->addButton(JobsDialog::tr("Show Jobs…"), showJobs);
    QObject::connect(monitor, &ClusterMonitor::changed, notice, [monitor, notice] {
        JobStatus all;
        for (const WatchedJob& watched : monitor->jobs())
            if (watched.servesStudy && (watched.status.isActive() || watched.status.count(TaskState::Cancelled) == 0))
                std::ranges::copy(watched.status.tasks, std::back_inserter(all.tasks));
        const QString text = all.isActive()
                                 ? JobsDialog::tr("On the cluster: %1. Results appear here as they arrive; the job "
                                                  "goes on if you close Fedprint.")
                                 : JobsDialog::tr("On the cluster: %1.");
        notice->setText(all.tasks.empty() ? QString() : text.arg(all.summary()));
    });
}

} // namespace fedprint
