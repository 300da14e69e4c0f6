import { ServerResponse } from 'node:http';

/**
 * Next writes an answer's headers, its body and its end one by one, which is three system calls and three packets for a
 * move. Here, whatever follows the headers in the same turn of the event loop leaves with them. The event `headers`
 * says that a body may follow.
 */
export class GatheredResponse extends ServerResponse {
  override flushHeaders(): void {
    const { socket } = this;
    socket?.cork();
    setImmediate(() => socket?.uncork());
    super.flushHeaders();
    this.emit('headers');
  }
}
