#include "models/datasets/download.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"

#include <QEventLoop>
#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace fedprint
{
namespace
{

constexpr int MostConnections = 10;

bool checksumMatches(QFile& file, const RemoteFile& remote, const std::stop_token& stop)
{
    QCryptographicHash hash(remote.algorithm);
    file.seek(0);
    for (QByteArray block = file.read(1 << 20); !block.isEmpty(); block = file.read(1 << 20)) {
        checkStop(stop);
        hash.addData(block);
    }
    return hash.result().toHex() == remote.checksum;
}

/// One request for whatever the file still lacks.
class Transfer
{
public:
    Transfer(const RemoteFile& remote, QFile& file, const DownloadOptions& options)
        : m_remote(remote), m_file(file), m_options(options), m_offset(file.size())
    {
    }

    /// Why it broke off, when another try may get further; empty when the server has sent all it has.
    std::string run()
    {
        QNetworkAccessManager network;
        const std::unique_ptr<QNetworkReply> reply(network.get(request()));
        QEventLoop loop;
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, [&] {
            if (m_options.stop.stop_requested() || !m_failure.empty())
                reply->abort();
        });
        QObject::connect(reply.get(), &QNetworkReply::readyRead, [&] { takeBytes(*reply); });
        QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        poll.start(50);
        loop.exec();
        takeBytes(*reply);

        checkStop(m_options.stop);
        if (!m_failure.empty())
            throw std::runtime_error(m_failure);
        const int status = statusCodeOf(*reply);
        // 416: nothing lies beyond what is already here.
        if (status == 416)
            return {};
        if (status == 429)
            throw std::runtime_error(Text::tr("the server is limiting requests (HTTP 429); try again later"));
        if (status >= 400)
            throw std::runtime_error(fill(Text::tr("the server answered HTTP %1"), status));
        // Qt 6.4 reports a time-out as a cancellation.
        if (reply->error() == QNetworkReply::OperationCanceledError || reply->error() == QNetworkReply::TimeoutError)
            return Text::tr("the server did not answer in time");
        // When a server hangs up, Qt may report no error, and may withhold the last bytes that it received.
        m_hungUp = reply->error() == QNetworkReply::RemoteHostClosedError ||
                   m_received < reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
        if (m_hungUp)
            return Text::tr("the server closed the connection early");
        return reply->error() == QNetworkReply::NoError ? "" : reply->errorString().toStdString();
    }

    bool hungUp() const { return m_hungUp; }

private:
    static int statusCodeOf(const QNetworkReply& reply)
    {
        return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    }

    QNetworkRequest request() const
    {
        QNetworkRequest request(m_remote.url);
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::NoLessSafeRedirectPolicy);
        request.setMaximumRedirectsAllowed(10);
        request.setTransferTimeout(static_cast<int>(m_options.patience.count()));
        request.setHeader(QNetworkRequest::UserAgentHeader, QString::fromStdString(fill("Fedprint/%1", version())));
        // Otherwise Qt may unpack a .gz file on the way, and its checksum would differ.
        request.setRawHeader("Accept-Encoding", "identity");
        if (m_offset > 0)
            request.setRawHeader("Range", "bytes=" + QByteArray::number(m_offset) + '-');
        return request;
    }

    void takeBytes(QNetworkReply& reply)
    {
        const int status = statusCodeOf(reply);
        const QByteArray bytes = reply.isOpen() ? reply.readAll() : QByteArray();
        if (bytes.isEmpty() || (status != 200 && status != 206) || !m_failure.empty())
            return;
        if (m_received == 0) {
            // A server that ignores the range sends the whole file.
            m_file.resize(status == 206 ? m_offset : 0);
            m_file.seek(m_file.size());
        }
        m_received += bytes.size();
        if (m_file.pos() + bytes.size() > 2 * m_remote.bytes + 1000000) {
            m_failure = Text::tr("the server sent far more than the file should hold");
            m_file.resize(0);
        } else if (m_file.write(bytes) != bytes.size() || !m_file.flush()) {
            m_failure = fill(Text::tr("%1 cannot be written (%2)"), m_file.fileName().toStdString(),
                             m_file.errorString().toStdString());
        } else if (m_options.progress) {
            m_options.progress(m_file.pos());
        }
    }

    const RemoteFile& m_remote;
    QFile& m_file;
    const DownloadOptions& m_options;
    qint64 m_offset;
    qint64 m_received = 0;
    bool m_hungUp = false;
    std::string m_failure;
};

void completeFile(const RemoteFile& remote, QFile& file, const DownloadOptions& options)
{
    if (!file.open(QIODevice::ReadWrite))
        throw std::runtime_error(fill(Text::tr("%1 cannot be written (%2)"), file.fileName().toStdString(),
                                      file.errorString().toStdString()));
    if (checksumMatches(file, remote, options.stop))
        return;
    for (int connection = 1;; ++connection) {
        const qint64 before = file.size();
        Transfer transfer(remote, file, options);
        if (const std::string broken = transfer.run(); !broken.empty()) {
            if ((file.size() <= before && !transfer.hungUp()) || connection >= MostConnections)
                throw std::runtime_error(broken);
            continue;
        }
        if (checksumMatches(file, remote, options.stop))
            return;
        // The part that was here before may be the faulty one, so a resumed file gets one fresh start.
        file.resize(0);
        if (before == 0 || connection >= MostConnections)
            throw std::runtime_error(Text::tr("its checksum is not the published one, so it was discarded"));
    }
}

} // namespace

void downloadFile(const RemoteFile& remote, const QString& path, const DownloadOptions& options)
{
    QFile file(path);
    try {
        completeFile(remote, file, options);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fill(Text::tr("%1 could not be downloaded: %2."),
                                      remote.url.toDisplayString().toStdString(), error.what()));
    }
}

} // namespace fedprint
