import { useEffect } from 'react';
import { create } from 'zustand';

const useSubject = create<{ subject?: string }>(() => ({}));

/** Names what the screen has open in the tab's title, while the caller is mounted. */
export function useTabTitle(subject: string | undefined): void {
  useEffect(() => {
    useSubject.setState({ subject });
    return () => useSubject.setState({ subject: undefined });
  }, [subject]);
}

/** "Thornhold · Plan · Bastide". */
export function useScreenTitle(screen: string | undefined): void {
  const { subject } = useSubject();
  useEffect(() => {
    document.title = [subject, screen, 'Bastide'].filter(Boolean).join(' · ');
  }, [subject, screen]);
}
