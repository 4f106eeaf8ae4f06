#pragma once

#include <QSemaphore>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <memory>
#include <mutex>

namespace fedprint::fixtures
{

/// Stands in for both grid services, on the loopback interface, for this process and those that it starts.
/// It has a thread of its own, so that a test can wait for a command.
class GridServer
{
public:
    GridServer() : m_thread(QThread::create([this] { serve(); }))
    {
        m_thread->start();
        m_listening.acquire();
        const QByteArray address = "http://127.0.0.1:" + QByteArray::number(m_port);
        // Left set afterwards: nothing in a test may fall back to the real services.
        qputenv("FEDPRINT_ELECTRICITY_MAPS_URL", address + "/v4");
        qputenv("FEDPRINT_UK_INTENSITY_URL", address);
    }

    ~GridServer()
    {
        m_thread->requestInterruption();
        m_thread->wait();
    }

    /// With status 0 it never answers.
    void answerWith(int status, const QByteArray& body)
    {
        const std::scoped_lock lock(m_mutex);
        m_reply = "HTTP/1.1 " + QByteArray::number(status) + " X\r\nConnection: close\r\nLocation: /elsewhere\r\n" +
                  "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
        if (status == 0)
            m_reply.clear();
        m_requests.clear();
    }

    /// Since the last answerWith(), headers and all.
    QByteArrayList requests()
    {
        const std::scoped_lock lock(m_mutex);
        return m_requests;
    }

    static QByteArray reading(const QByteArray& zone, const QByteArray& intensity, int hour = 19)
    {
        return R"({"zone":")" + zone + R"(","carbonIntensity":)" + intensity + R"(,"datetime":"2024-03-06T)" +
               QByteArray::number(hour).rightJustified(2, '0') +
               R"(:00:00.000Z","emissionFactorType":"lifecycle","isEstimated":false,"estimationMethod":null})";
    }

private:
    void serve()
    {
        QTcpServer server;
        if (!server.listen(QHostAddress::LocalHost))
            qFatal("cannot listen on the loopback interface");
        m_port = server.serverPort();
        m_listening.release();
        while (!QThread::currentThread()->isInterruptionRequested()) {
            if (!server.waitForNewConnection(20))
                continue;
            QTcpSocket* socket = server.nextPendingConnection();
            QByteArray request;
            while (!request.contains("\r\n\r\n") && socket->waitForReadyRead())
                request += socket->readAll();
            const std::scoped_lock lock(m_mutex);
            m_requests << request;
            if (m_reply.isEmpty())
                continue;
            socket->write(m_reply);
            while (socket->bytesToWrite() > 0 && socket->waitForBytesWritten()) {
            }
            socket->close();
        }
    }

    std::mutex m_mutex;
    QByteArray m_reply;
    QByteArrayList m_requests;
    QSemaphore m_listening;
    quint16 m_port = 0;
    std::unique_ptr<QThread> m_thread;
};

/// Keeps a test, and the commands that it starts, away from the keychain of whoever runs it.
inline void useNoKeychain(const QString& emptyFolder)
{
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + emptyFolder.toLocal8Bit() + "/no-bus");
    for (const char* name : {"XDG_CURRENT_DESKTOP", "DESKTOP_SESSION", "KDE_SESSION_VERSION", "GNOME_KEYRING_CONTROL"})
        qunsetenv(name);
}

} // namespace fedprint::fixtures
