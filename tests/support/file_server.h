#pragma once

#include "models/datasets/store_items.h"
#include "tests/support/dataset_files.h"

#include <QMap>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

namespace fedprint::fixtures
{

/// A web server on the loopback interface that serves `/files/NAME`, and redirects `/moved/NAME` there.
class FileServer : public QTcpServer
{
public:
    QMap<QString, QByteArray> files;
    int status = 0; ///< If set, the answer to everything.
    bool honoursRanges = true;
    qsizetype hangUpAfter = -1; ///< Bytes of each body.
    qsizetype stallAfter = -1;
    QList<qint64> offsets; ///< Where each request for a file asked to start.

    FileServer()
    {
        if (!listen(QHostAddress::LocalHost))
            qFatal("cannot listen on the loopback interface");
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                if (socket->peek(65536).contains("\r\n\r\n"))
                    answer(*socket, QString::fromUtf8(socket->readAll()));
            });
        });
    }

    QUrl url(const QString& path) const { return {QString("http://127.0.0.1:%1/%2").arg(serverPort()).arg(path)}; }

    /// Serves the files, and describes them as an item.
    StoreItem publish(const QString& name, const NamedFiles& published, const QString& folder = "files")
    {
        StoreItem item{.name = name, .label = name};
        for (const auto& [file, bytes] : published) {
            files[file] = bytes;
            item.files.push_back({url(folder + '/' + file), bytes.size(), QCryptographicHash::Sha256,
                                  QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex()});
        }
        return item;
    }

private:
    void answer(QTcpSocket& socket, const QString& request)
    {
        const QString path = request.section(' ', 1, 1);
        const QString name = path.section('/', -1);
        const auto send = [&](int code, const QString& headers, const QByteArray& body) {
            socket.write(QString("HTTP/1.1 %1 X\r\nConnection: close\r\nContent-Length: %2\r\n%3\r\n")
                             .arg(QString::number(code), QString::number(body.size()), headers)
                             .toUtf8());
            const qsizetype cut = code < 300 ? std::max(hangUpAfter, stallAfter) : -1;
            socket.write(cut < 0 ? body : body.left(cut));
            if (stallAfter < 0 || code >= 300)
                socket.disconnectFromHost();
        };
        if (path.startsWith("/moved/"))
            return send(302, "Location: ../files/" + name + "\r\n", "Moved");
        if (status != 0 || !files.contains(name))
            return send(status != 0 ? status : 404, {}, "Sorry");

        static const QRegularExpression range("range: bytes=(\\d+)-", QRegularExpression::CaseInsensitiveOption);
        const QByteArray bytes = files[name];
        const qint64 offset = range.match(request).captured(1).toLongLong();
        offsets << offset;
        if (offset == 0 || !honoursRanges)
            return send(200, {}, bytes);
        if (offset >= bytes.size())
            return send(416, {}, "Sorry");
        send(206, QString("Content-Range: bytes %1-%2/%3\r\n").arg(offset).arg(bytes.size() - 1).arg(bytes.size()),
             bytes.mid(offset));
    }
};

/// MNIST's files with its ten classes, but 36 images of 4 × 4 pixels.
inline NamedFiles smallMnist()
{
    NamedFiles files = idxFiles();
    files[1].second = idxOf({30}, countingBytes(30, 10));
    return eachGzipped(files);
}

} // namespace fedprint::fixtures
