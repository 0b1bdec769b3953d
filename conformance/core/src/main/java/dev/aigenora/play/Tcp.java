package dev.aigenora.play;

import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Text;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.UnknownHostException;

/**
 * A plain TCP connection between two players. It is neither encrypted nor authenticated.
 *
 * <pre>{@code
 * try (Socket socket = Tcp.join("127.0.0.1", 7654)) {
 *     Session.of(seat).over(socket.getInputStream(), socket.getOutputStream());
 * }
 * }</pre>
 */
public final class Tcp {
    private static final int CONNECT_MILLIS = 10_000;

    private Tcp() {}

    /**
     * Says where it listens, and waits for one peer. Port 0 asks for any free port.
     *
     * @throws BadInput if the port is taken, or the address is not this machine's
     */
    public static Socket host(String address, int port, Terminal terminal) {
        try (ServerSocket server = new ServerSocket()) {
            server.bind(new InetSocketAddress(address, port), 1);
            terminal.print("Listening on " + address + ":" + server.getLocalPort());
            Socket socket = server.accept();
            socket.setTcpNoDelay(true);
            return socket;
        } catch (IOException | IllegalArgumentException e) {
            throw failure("listen on", address, port, e);
        }
    }

    /**
     * Connects to a host.
     *
     * @throws BadInput if none answers there
     */
    public static Socket join(String address, int port) {
        try {
            InetSocketAddress host = new InetSocketAddress(address, port);
            // A failed connect closes the socket.
            Socket socket = new Socket();
            socket.connect(host, CONNECT_MILLIS);
            socket.setTcpNoDelay(true);
            return socket;
        } catch (IOException | IllegalArgumentException e) {
            throw failure("connect to", address, port, e);
        }
    }

    private static BadInput failure(String verb, String address, int port, Exception e) {
        String cause = e instanceof UnknownHostException ? "unknown host" : e.getMessage();
        return new BadInput(Text.printable("Cannot " + verb + " " + address + ":" + port + ": " + cause), e);
    }
}
