import { Component, type ReactNode } from 'react';
import { isLoadFailure, reloadIfReachable } from '../../offline/load-failures';
import { DataError } from '../../state/data-files';
import { queryClient } from '../../state/query-client';
import { messageOf, toastError } from '../../state/toasts';
import { Button, ButtonRow } from './Button';
import { Notice } from './Notice';

interface BoundaryProps {
  /** What the user calls the part inside: "Build order". */
  name: string;
  children: ReactNode;
}

/** Keeps a crash inside one part of the page. Work lives in stores, so trying again loses none. */
export class Boundary extends Component<BoundaryProps, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  private readonly retry = (): void => {
    if (isLoadFailure(this.state.error)) return void reloadIfReachable().catch(toastError);
    void queryClient.resetQueries({ predicate: ({ state }) => state.status === 'error' });
    this.setState({ error: undefined });
  };

  override render(): ReactNode {
    const { error } = this.state;
    if (error === undefined) return this.props.children;
    const isData = error instanceof DataError;
    const title = isData ? 'The game data cannot be used.' : `${this.props.name} stopped working.`;
    return (
      <Notice tone="refusal" title={title} role="alert" centred>
        <p>{messageOf(error)}</p>
        <p className="muted">
          {isData && 'Bastide never guesses at a missing rule. Mend this file in the data folder. '}
          Your work is untouched.
        </p>
        <ButtonRow>
          <Button onClick={this.retry}>Try again</Button>
          <Button variant="quiet" onClick={() => location.reload()}>
            Reload the page
          </Button>
        </ButtonRow>
      </Notice>
    );
  }
}
